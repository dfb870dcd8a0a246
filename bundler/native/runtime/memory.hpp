// Counted references, and free lists for small blocks.
#pragma once
#include <new>
#include "errors.hpp"

namespace py {

inline void* free_blocks[17];

#ifdef __SANITIZE_ADDRESS__
inline constexpr size_t largest_pooled = 0;
#else
inline constexpr size_t largest_pooled = 256;
#endif

[[gnu::noinline]] inline void* new_block(size_t bytes) {
  static char *next, *end;
  if (bytes > largest_pooled) {
    if (void* block = bytes >> 40 ? nullptr : malloc(bytes)) return block;
    fail("MemoryError");
  }
  if (end - next < 256) end = (next = (char*)new_block(1 << 16)) + (1 << 16);
  return std::exchange(next, next + (bytes + 15) / 16 * 16);
}

inline void* allocate(size_t bytes) {
  void* block = bytes > largest_pooled ? nullptr : free_blocks[(bytes + 15) / 16];
  if (!block) return new_block(bytes);
  memcpy(&free_blocks[(bytes + 15) / 16], block, 8);
  return block;
}

inline void deallocate(void* block, size_t bytes) {
  if (bytes > largest_pooled) return free(block);
  memcpy(block, &free_blocks[(bytes + 15) / 16], 8);
  free_blocks[(bytes + 15) / 16] = block;
}

struct Counted {
  int refs = 1;

  static void* operator new(size_t bytes) { return allocate(bytes); }
  static void operator delete(void* block, size_t bytes) { deallocate(block, bytes); }
};

template <class T>
[[gnu::noinline]] void dispose(T* target, Counted*) {
  delete target;
}

template <class T>
struct Ref {
  T* p = nullptr;

  Ref() = default;
  explicit Ref(T* fresh) : p(fresh) {}
  Ref(const Ref& other) : p(other.p) {
    if (p) ++p->refs;
  }
  Ref(Ref&& other) noexcept : p(std::exchange(other.p, nullptr)) {}
  ~Ref() {
    if (p && !--p->refs) dispose(p, p);
  }
  void operator=(Ref other) { std::swap(p, other.p); }
  T* operator->() const { return p; }
};

// Frees what the first run left in its global variables.
template <class... T>
void release(T&... variables) {
  ((variables.~T(), new (&variables) T()), ...);
}

}  // namespace py
