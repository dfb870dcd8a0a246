// Generator functions, as coroutines.
#pragma once
#include <coroutine>
#include "iterator.hpp"

namespace py {

template <class T>
struct Generator {
  using Item = T;
  struct promise_type {
    T* item = nullptr;
    bool has_failed = false;

    static void* operator new(size_t bytes) { return allocate(bytes); }
    static void operator delete(void* block, size_t bytes) { deallocate(block, bytes); }
    Generator get_return_object() {
      return std::coroutine_handle<promise_type>::from_promise(*this);
    }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(T& value) { return *item = value, std::suspend_always(); }
    void return_void() {}
    void unhandled_exception() {
      has_failed = true;
      try {
        throw;
      } catch (Error& error) {
        if (error.is_one_of({"StopIteration"}))
          error = {"RuntimeError", "generator raised StopIteration"};
        throw;
      }
    }
  };
  struct Running : Stream<T> {
    std::coroutine_handle<promise_type> handle;

    ~Running() { handle.destroy(); }
    bool advance(T& item) override {
      auto& promise = handle.promise();
      if (promise.has_failed || handle.done()) return false;
      if (promise.item) fail("ValueError", "generator already executing");
      promise.item = &item, handle.resume(), promise.item = nullptr;
      return !handle.done();
    }
  };
  Iterator<T> items;

  Generator(std::coroutine_handle<promise_type> handle) {
    auto running = new Running;
    running->handle = handle, items.p = Ref<Stream<T>>(running);
  }
};

}  // namespace py
