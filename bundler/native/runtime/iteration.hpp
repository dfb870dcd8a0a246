// Cursors. Each has `bool next(Item&)`, and all that can be looped over has `cursor()`.
#pragma once
#include "small.hpp"

namespace py {

template <class Source>
using CursorOf = decltype(std::declval<const Source&>().cursor());

template <class Source>
using ItemOf = typename CursorOf<Source>::Item;

auto iter(const auto& source) { return source.cursor(); }

template <class Cursor>
struct Loop {
  Cursor source;
  typename Cursor::Item item{};

  bool operator!=(NoneType) { return source.next(item); }
  void operator++() {}
  auto&& operator*() { return std::move(item); }
};

template <class Source>
Loop<CursorOf<Source>> begin(const Source& source) {
  return {source.cursor()};
}

template <class Source, class = CursorOf<Source>>
NoneType end(const Source&) {
  return None;
}

// A cursor made of a function that does what `next` does.
template <class T, class Step>
struct Lazy {
  using Item = T;
  Step step;

  bool next(T& item) { return step(item); }
  Lazy cursor() const { return *this; }
};

template <class T, class Step>
Lazy<T, Step> lazy(Step step) {
  return {std::move(step)};
}

template <class Source, class Function>
auto mapped(const Source& source, Function function) {
  using T = decltype(function(ItemOf<Source>()));
  return lazy<T>([function, inner = source.cursor()](T& item) mutable {
    ItemOf<Source> raw{};
    return inner.next(raw) && (item = function(std::move(raw)), true);
  });
}

[[gnu::always_inline]] inline Size position(Size index, Size size) {
  if (uint64_t(index) < uint64_t(size)) [[likely]]
    return index;
  if (index >= 0 || index < -size) fail("IndexError", "index out of range");
  return index + size;
}

// The items of a tuple, or of a display that is only looked through.
template <class T, int size>
struct Each {
  using Item = T;
  T items[size];
  int done = 0;

  bool next(T& item) { return done < size && (item = items[done++], true); }
  Each cursor() const { return *this; }
  T operator[](Index i) const { return items[position(i, size)]; }
};

template <class T, class... Items>
Each<T, sizeof...(Items)> each(Items... items) {
  return {{T(std::move(items))...}};
}

template <class Int>
struct Range {
  using Item = Int;
  Int start, stop, step = 1;

  Range() = default;
  explicit Range(Int end) : stop(end) {}
  Range(Int first, Int end, Int by = 1) : start(first), stop(end), step(by) {
    if (by == 0) fail("ValueError", "range() arg 3 must not be zero");
  }
  bool is_empty() const { return step > 0 ? start >= stop : start <= stop; }
  bool next(Int& item) { return !is_empty() && (item = start, start = start + step, true); }
  Range cursor() const { return *this; }
  Int length() const { return is_empty() ? 0 : -floordiv(start - stop, step); }
  Range backwards() const { return {start + (length() - 1) * step, start - step, -step}; }
  bool covers(const Int& x) const {
    return (step > 0 ? start <= x && x < stop : stop < x && x <= start) &&
           mod(x - start, step) == 0;
  }
  Int item_at(Int i) const {
    if (i < -length() || i >= length()) fail("IndexError", "range object index out of range");
    return start + (i < 0 ? i + length() : i) * step;
  }
};

template <class Source>
bool contains(const Source& source, const ItemOf<Source>& wanted) {
  for (auto&& item : source)
    if (same(item, wanted)) return true;
  return false;
}

template <class Source>
Size count(const Source& source, const ItemOf<Source>& wanted) {
  Size total = 0;
  for (auto&& item : source) total += same(item, wanted);
  return total;
}

template <class Source>
ItemOf<Source> sum(const Source& source, ItemOf<Source> total) {
  for (auto&& item : source) total = total + item;
  return total;
}

template <bool wants_largest, class Source>
ItemOf<Source> extreme(const Source& source) {
  auto cursor = source.cursor();
  ItemOf<Source> best{}, item{};
  if (!cursor.next(best)) fail("ValueError", "min() or max() of an empty sequence");
  while (cursor.next(item))
    if (wants_largest ? best < item : item < best) best = item;
  return best;
}

}  // namespace py
