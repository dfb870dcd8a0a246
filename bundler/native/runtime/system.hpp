// What `os`, `io` and `atexit` need: descriptors, buffers, the environment, and the last steps.
#pragma once
#include <sys/stat.h>
#include "dict.hpp"
#include "launch.hpp"

namespace py {

// The size of standard input if it is a file, and otherwise 0.
inline Size input_file_size() {
  struct stat about;
  return !fstat(0, &about) && S_ISREG(about.st_mode) ? about.st_size : 0;
}

// A file gives all that is asked for, and a pipe what it has.
inline Bytes read_some(Index most) {
  if (most < 0) fail("ValueError", "negative buffersize in read");
  Size wanted = most > 0 && !input_file_size() ? 1 : most.v;
  while (received.size() - consumed < wanted && receive_more()) continue;
  return read_bytes(received.size() - consumed < most ? received.size() - consumed : most.v);
}

template <Kind kind>
void write_raw(const Sequence<unsigned char, kind>& bytes) {
  output.append_all((char*)bytes.data(), bytes.size()), write_text();
}

template <Kind kind>
void write_at(const Bytearray& buffer, Index start, const Sequence<unsigned char, kind>& bytes) {
  while (bytes.size() && buffer.size() < start) buffer.append(0);
  Size done = 0;
  for (; done < bytes.size() && start + done < buffer.size(); ++done)
    buffer.data()[start + done] = bytes.data()[done];
  buffer.append_all(bytes.data() + done, bytes.size() - done);
}

// With a negative `most`, all that is left.
inline Bytes read_at(const Bytearray& buffer, Index start, Index most, bool is_one_line) {
  Size size = buffer.size() - start;
  if (most >= 0 && most < size) size = most;
  if (size <= 0) return Bytes::of();
  auto first = buffer.data() + start.v;
  if (auto last = is_one_line ? (unsigned char*)memchr(first, '\n', size) : nullptr)
    size = last + 1 - first;
  return Bytes::copied(first, size);
}

inline bool has_variable(const Str& name) { return getenv(concat(name, '\0').data()); }

inline Str variable_text(const Str& name) {
  Str text = concat((const char*)getenv(concat(name, '\0').data()));
  return require_ascii(text.data(), text.size()), text;
}

// The code for the other case is left out, so the run must not go on in it.
inline void expect_no_variable(const Str& name) {
  if (has_variable(name)) give_up(concat("a run in which ", name, " is set", '\0').data());
}

inline void expect_no_file(const Str& path) {
  if (!access(concat(path, '\0').data(), 0))
    give_up(concat("a run in which ", path, " exists", '\0').data());
}

// Python flushes a `sys.stdout` of the program's before and after the `atexit` handlers, and then
// every other stream.
struct LastSteps {
  using Step = Ref<Factory<NoneType>>;
  List<Step> stdout_flush = List<Step>::of(), handlers = List<Step>::of(),
             other_flushes = List<Step>::of();

  static LastSteps& of_this_run() {
    static LastSteps steps[2];
    before_exit = [](int& status) { of_this_run().take_steps(status); };
    return steps[run_number - 1];
  }
  static bool succeeds(Step step) {
    try {
      return (*step.p)(), true;
    } catch (Error& error) {
      return report(error, "Exception ignored at exit: "), false;
    }
  }
  void take_steps(int& status) {
    if (stdout_flush.size()) succeeds(stdout_flush[-1]);
    for (Size i = handlers.size(); i--;) succeeds(handlers[i]);
    if (stdout_flush.size() && !succeeds(stdout_flush[-1])) status = 120;
    for (Size i = 0, writers = 0; i < other_flushes.size(); ++i) {
      Size written = produced + output.size();
      succeeds(other_flushes[i]);
      if ((writers += produced + output.size() > written) > 1)
        give_up("two streams that both hold output at the end");
    }
  }
};

template <class Function>
LastSteps::Step last_step(Function function) {
  struct Made : Factory<NoneType> {
    Function function;
    Made(Function given) : function(given) {}
    NoneType operator()() override { return function(), None; }
  };
  return LastSteps::Step(new Made(function));
}

}  // namespace py
