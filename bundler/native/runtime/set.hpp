// set and frozenset. Each operation leaves its items in the order that PyPy's does.
#pragma once
#include "repr.hpp"
#include "table.hpp"

namespace py {

template <class T>
struct Set {
  Ref<Table<T, NoneType>> p;

  static Set from(const auto& source) {
    Set made{Ref(new Table<T, NoneType>)};
    made.update(source);
    return made;
  }
  static Set of(std::initializer_list<T> items = {}) {
    Set made{Ref(new Table<T, NoneType>)};
    for (const T& item : items) made.add(item);
    return made;
  }
  Size size() const { return p->size; }
  bool contains(const T& item) const { return p->lookup(item); }
  void add(T item) const { p->settle(std::move(item), None); }
  void discard(const T& item) const { p->erase(item); }
  void remove(const T& item) const {
    if (!p->erase(item)) fail("KeyError");
  }
  T pop() const { return p->take_last().key; }
  void clear() const { p->erase_all(); }
  void update(const auto& source) const {
    for (auto&& item : source) add(std::move(item));
  }
  Set copy() const { return from(*this); }
  auto cursor() const {
    return entry_cursor<false>(p, [](auto& entry) { return entry.key; });
  }
  Set filtered(const Set& other, bool is_in_other) const {
    Set made = of();
    for (auto&& item : *this)
      if (other.contains(item) == is_in_other) made.add(item);
    return made;
  }
  Set united(const auto& source) const {
    Set made = copy();
    made.update(source);
    return made;
  }
  Set intersection(const Set& other) const {
    return size() > other.size() ? other.filtered(*this, true) : filtered(other, true);
  }
  Set difference(const Set& other) const { return filtered(other, false); }
  Set symmetric_difference(const Set& other) const {
    return other.difference(*this).united(difference(other));
  }
  void difference_update(const Set& other) const {
    if (size() <= other.size()) return become(difference(other));
    for (auto&& item : other) discard(item);
  }
  void become(const Set& other) const { clear(), update(other); }
  bool issubset(const Set& other) const {
    if (size() > other.size()) return false;
    for (auto&& item : *this)
      if (!other.contains(item)) return false;
    return true;
  }
  bool operator==(const Set& other) const { return size() == other.size() && issubset(other); }
  bool operator<(const Set& other) const { return size() < other.size() && issubset(other); }
};

template <class T>
uint64_t hash(const Set<T>& items) {
  uint64_t total = 0;
  for (auto&& item : items) total += mixed(hash(item));
  return total;
}

template <class T>
void put(const Str& out, const Set<T>& items) {
  items.size() ? put_items(out, "{", items, "}") : put(out, "set()");
}

}  // namespace py
