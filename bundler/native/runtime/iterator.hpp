// An iterator that can be stored and shared, whatever kind of cursor it holds.
#pragma once
#include "objects.hpp"

namespace py {

template <class T>
struct Stream : Object {
  virtual bool advance(T& item) = 0;
  virtual ~Stream() = default;
};

template <class T>
struct Iterator {
  using Item = T;
  Ref<Stream<T>> p;

  template <class Cursor>
  struct Holding : Stream<T> {
    Cursor inner;
    bool is_done = false;
    Holding(Cursor given) : inner(std::move(given)) {}
    bool advance(T& item) override { return !is_done && !(is_done = !inner.next(item)); }
  };

  Iterator() = default;
  template <class Source, class Cursor = CursorOf<Source>>
  Iterator(const Source& source) : p(new Holding<Cursor>(source.cursor())) {}
  bool next(T& item) const { return Ref(p)->advance(item); }
  Iterator cursor() const { return *this; }
};

template <class Source>
ItemOf<Source> next_item(const Source& source) {
  ItemOf<Source> item{};
  if (!source.cursor().next(item)) fail("StopIteration");
  return item;
}

}  // namespace py
