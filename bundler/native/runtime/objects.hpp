// Instances of the program's classes, whose special methods the runtime finds as hooks.
#pragma once
#include "hashes.hpp"
#include "repr.hpp"

namespace py {

struct Object : Counted {};

// A long chain of objects is freed a stretch at a time, so that the stack stays shallow.
[[gnu::noinline]] inline void dispose_object(void* target, void (*destroy)(void*)) {
  static int depth;
  static auto waiting = List<std::pair<void*, void (*)(void*)>>::of();
  if (depth > 100) return waiting.append({target, destroy});
  ++depth, destroy(target);
  while (depth == 1 && waiting.size()) {
    auto next = waiting.pop();
    next.second(next.first);
  }
  --depth;
}

template <class T>
void dispose(T* target, Object*) {
  dispose_object(target, [](void* address) { delete (T*)address; });
}

template <class T>
Ref<T> make() {
  return Ref<T>(new T());
}

template <class T>
bool operator==(const Ref<T>& a, const Ref<T>& b) {
  if constexpr (requires { T::hook_equal(a, b); })
    return a.p == b.p || T::hook_equal(a, b);
  else
    return a.p == b.p;
}

template <class T>
bool operator<(const Ref<T>& a, const Ref<T>& b) {
  if constexpr (requires { T::hook_less(a, b); })
    return T::hook_less(a, b);
  else
    fail("TypeError", "these values have no order");
}

template <class T>
uint64_t hash(const Ref<T>& a) {
  if constexpr (requires { T::hook_hash(a); })
    return hash(T::hook_hash(a));
  else
    return uint64_t(a.p);
}

template <class T>
void put(const Str& out, const Ref<T>& a) {
  put(out, T::hook_str(a));
}

template <class T>
void put(const Str& out, const Repr<Ref<T>>& shown) {
  put(out, T::hook_repr(shown.value));
}

}  // namespace py
