// Reading, assigning and deleting slices.
#pragma once
#include "sequence.hpp"

namespace py {

// One of a slice's three parts.
struct Bound {
  Size v = 0;
  bool is_given = true;

  Bound(NoneType) : is_given(false) {}
  Bound(Size value) : v(value) {}
  Bound(const Class auto& value) : v(value.clamped()) {}
};

struct Slice {
  Size start, step, length;

  Slice(Size size, Bound first, Bound last, Bound by) : step(by.is_given ? by.v : 1) {
    if (!step) fail("ValueError", "slice step cannot be zero");
    if (size < 0) __builtin_unreachable();  // or GCC warns of a copy that cannot happen
    if (step < -size) step = -size - 1;
    Size low = step < 0 ? -1 : 0, high = size + low;
    auto place = [&](Bound bound, Size otherwise) {
      Size i = bound.v < 0 ? bound.v + size : bound.v;
      return !bound.is_given ? otherwise : i < low ? low : i > high ? high : i;
    };
    start = place(first, step < 0 ? high : low);
    Size distance = step < 0 ? start - place(last, low) : place(last, high) - start;
    length = distance > 0 ? (distance - 1) / (step < 0 ? -step : step) + 1 : 0;
  }
};

template <class T, Kind kind>
Sequence<T, kind> slice(const Sequence<T, kind>& a, Bound first, Bound last, Bound by = None) {
  Slice part(a.size(), first, last, by);
  if (part.step == 1) return a.copied(a.data() + part.start, part.length);
  auto made = a.with_room(part.length);
  for (Size i = 0; i < part.length; ++i) made.append(a.data()[part.start + i * part.step]);
  return made;
}

template <class T, Kind kind>
void assign_slice(Sequence<T, kind> a, Bound first, Bound last, Bound by, const auto& source) {
  auto items = a.from(source);
  Slice part(a.size(), first, last, by);
  if (part.length != items.size()) {
    if (part.step != 1) fail("ValueError", "the slice and the sequence differ in size");
    Size old_end = part.start + part.length, more = items.size() - part.length;
    Size after = a.size() - old_end;
    for (Size i = 0; i < part.length; ++i) a.data()[part.start + i] = T();
    for (Size i = 0; i < more; ++i) a.append(T());
    memmove((void*)(a.data() + old_end + more), a.data() + old_end, after * sizeof(T));
    a.p->size = old_end + more + after;
    for (Size i = 0; i < items.size(); ++i) new (a.data() + part.start + i) T();
  }
  for (Size i = 0; i < items.size(); ++i) a.data()[part.start + i * part.step] = items.data()[i];
}

template <class T, Kind kind>
void delete_slice(Sequence<T, kind> a, Bound first, Bound last, Bound by) {
  Slice part(a.size(), first, last, by);
  if (part.step == 1) return assign_slice(a, first, last, by, a.of());
  for (Size i = 0; i < part.length; ++i)
    a.pop_at(part.start + (part.step < 0 ? i : part.length - 1 - i) * part.step);
}

}  // namespace py
