// A value or None.
#pragma once
#include "hashes.hpp"
#include "repr.hpp"

namespace py {

template <class T>
struct Maybe {
  T value{};
  bool is_some = false;

  Maybe(NoneType = None) {}
  explicit Maybe(T given) : value(std::move(given)), is_some(true) {}
  Maybe(const Maybe&) = default;
  Maybe(Maybe&&) = default;
  void operator=(Maybe other) { value = std::move(other.value), is_some = other.is_some; }
  bool is_none() const { return !is_some; }
  const T& or_fail(const char* error = "TypeError") const {
    if (!is_some) fail(error, "the value is None");
    return value;
  }
  NoneType none_or_fail(const char* error = "TypeError") const {
    if (is_some) fail(error, "the value is not None");
    return None;
  }
  bool operator==(const Maybe& other) const {
    return is_some == other.is_some && (!is_some || value == other.value);
  }
  bool operator<(const Maybe& other) const { return or_fail() < other.or_fail(); }
};

template <class T>
bool same(const Maybe<T>& a, const Maybe<T>& b) {
  return a.is_some == b.is_some && (!a.is_some || same(a.value, b.value));
}

template <class T>
uint64_t hash(const Maybe<T>& a) {
  return a.is_some ? hash(a.value) : 0;
}

template <class T>
void put(const Str& out, const Maybe<T>& a) {
  a.is_some ? put(out, a.value) : put(out, None);
}

template <class T>
void put(const Str& out, const Repr<Maybe<T>>& shown) {
  shown.value.is_some ? put(out, repr(shown.value.value)) : put(out, None);
}

}  // namespace py
