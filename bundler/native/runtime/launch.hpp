// Running the program: on 64-bit ints, and again on unbounded ones if those overflow.
#pragma once
#include "io.hpp"

namespace py {

#ifdef _WIN32
extern "C" int _setmode(int, int);
#endif

[[noreturn]] inline void finish(int status) { flush(), _Exit(status); }

[[noreturn]] inline void exit_with(Index status) { throw Error{"SystemExit", "", int(status)}; }

inline void report(const Error& error, const char* heading) {
  if (strcmp(error.name, "SystemExit"))
    fprintf(stderr, "%s%s: %s\n", heading, error.name, error.detail);
}

template <template <class> class Program>
void launch() {
#ifdef _WIN32
  _setmode(0, 0x8000);  // binary
#endif
  try {
    try {
      Program<Small>::run();
    } catch (Restart) {
      Program<Small>::forget();
      output.p->size = consumed = produced = 0, run_number = 2;
    }
    Program<Big>::run();
  } catch (Error& error) {
    report(error, ""), finish(error.status);
  }
}

}  // namespace py
