// For `cp test` alone: tells which lines were running when an exception or a restart began.
#pragma once
#include <exception>
#include "errors.hpp"

namespace py {

struct Trace {
  static inline bool is_unwinding;
  static inline int last_told;
  int line = 0;

  void reach(int number) { line = number, is_unwinding = false; }
  ~Trace() {
    if (!std::uncaught_exceptions()) return;
    if (!std::exchange(is_unwinding, true)) fputs("cpkit-trace start\n", stderr), last_told = 0;
    if (std::exchange(last_told, line) != line) fprintf(stderr, "cpkit-trace %d\n", line);
  }
};

}  // namespace py
