// Never submitted: keeps the running lines in a file that cpkit maps too. See workflow/traced.py.
#pragma once
#include <exception>
#ifndef _WIN32
#include <fcntl.h>
#include <sys/mman.h>
#endif
#include "io.hpp"

namespace py {

struct TraceRecord {
  int line, own_line;  // an own line is the solution's, and not a library's
  int process;
  int has_restarted, restart_line, restart_own_line;
  int depth, frames[24];  // of the last exception, innermost first
};

#ifdef _WIN32
extern "C" void* CreateFileA(const char*, unsigned, unsigned, void*, unsigned, unsigned, void*);
extern "C" void* CreateFileMappingA(void*, void*, unsigned, unsigned, unsigned, const char*);
extern "C" void* MapViewOfFile(void*, unsigned, unsigned, unsigned, size_t);
#endif

inline void* shared_file(const char* path) {
  if (!path) return nullptr;
#ifdef _WIN32
  // All three ask to read and write.
  void* file = CreateFileA(path, 0xC0000000, 3, nullptr, 3, 0, nullptr);
  return MapViewOfFile(CreateFileMappingA(file, nullptr, 4, 0, 0, nullptr), 2, 0, 0, 0);
#else
  int file = open(path, O_RDWR);
  void* start = mmap(0, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  return start == MAP_FAILED ? nullptr : start;
#endif
}

inline volatile TraceRecord* open_trace() {
  auto record = (TraceRecord*)shared_file(getenv("CPKIT_TRACE"));
  if (!record) give_up("tracing without the file that CPKIT_TRACE names");
  record->process = getpid();
  return record;
}

// One for each running function.
struct Trace {
  static inline volatile TraceRecord* const record = open_trace();
  static inline const char* const is_own = (const char*)(record + 1);  // a byte for each line
  static inline bool is_unwinding;
  int line = 0, outer_line = record->line, outer_own_line = record->own_line;

  Trace() {
    if (run_number == 1 || record->has_restarted) return;
    record->restart_line = outer_line;
    record->restart_own_line = outer_own_line;
    record->has_restarted = 1;
  }

  void reach(int number) {
    line = number, is_unwinding = false;
    record->line = number;
    if (is_own[number]) record->own_line = number;
  }

  ~Trace() {
    if (!is_unwinding && !std::uncaught_exceptions()) {
      record->line = outer_line;
      record->own_line = outer_own_line;
      return;
    }
    int depth = std::exchange(is_unwinding, true) ? record->depth : 0;
    if (depth == 24 || (depth && record->frames[depth - 1] == line)) return;
    record->frames[depth] = line;
    record->depth = depth + 1;
  }
};

}  // namespace py
