// None, Python's exceptions, and the two other ways in which a run can end.
#pragma once
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <type_traits>
#include <utility>

namespace py {

using Size = long long;

// Also stands for any value that needs no storage, such as a function.
struct NoneType {
  bool operator==(const NoneType&) const = default;
};

inline constexpr NoneType None{};

struct Error {
  const char *name = nullptr, *detail = "";
  int status = 1;

  bool is_one_of(std::initializer_list<const char*> names) const {
    for (auto each : names)
      if (!strcmp(name, each)) return true;
    return false;
  }
};

[[noreturn, gnu::cold]] inline void fail(const char* name, const char* detail = "") {
  throw Error{name, detail};
}

// Ends the run on 64-bit ints. The program then runs again on unbounded ones.
struct Restart {};

[[noreturn, gnu::cold]] inline void restart() { throw Restart{}; }

// Python would go on here, but in a way that this runtime cannot follow.
[[noreturn, gnu::cold]] inline void give_up(const char* reason) {
  fprintf(stderr, "cpkit: the C++ translation cannot handle %s\n", reason);
  _Exit(70);
}

inline bool operator<(NoneType, NoneType) { fail("TypeError", "None has no order"); }

// Equality as containers see it, in which a value always equals itself.
bool same(const auto& a, const auto& b) { return a == b; }

inline bool same(const double& a, const double& b) { return a == b || !memcmp(&a, &b, 8); }

// A variable that may be read before it is assigned.
template <class T>
struct Late {
  T value{};
  bool is_set = false;

  void operator=(T other) { value = std::move(other), is_set = true; }

  T& checked(const char* error) {
    if (!is_set) fail(error, "it has no value yet");
    return value;
  }
};

}  // namespace py
