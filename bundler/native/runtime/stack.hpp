// A stack for deep recursion, where the system gives a small one. Windows judges link a large one.
#pragma once
#ifdef __linux__
#include <sys/resource.h>
#include <ucontext.h>
#endif
#include "errors.hpp"

namespace py {

inline void on_large_stack(void (*task)()) {
#ifdef __linux__
  rlimit stack, space;
  getrlimit(RLIMIT_STACK, &stack), getrlimit(RLIMIT_AS, &space);
  size_t bytes = space.rlim_cur >> 2 < 1 << 30 ? space.rlim_cur >> 2 : 1 << 30;
  static ucontext_t context;
  if (stack.rlim_cur < bytes && stack.rlim_cur < 250 << 20 && !getcontext(&context)) {
    context.uc_stack.ss_sp = malloc(bytes), context.uc_stack.ss_size = bytes;
    if (context.uc_stack.ss_sp) makecontext(&context, task, 0), setcontext(&context);
  }
#endif
  task();
}

}  // namespace py
