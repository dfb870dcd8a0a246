// dict, which also serves as Counter, and defaultdict.
#pragma once
#include "repr.hpp"
#include "table.hpp"

namespace py {

template <class K, class V>
struct Dict {
  Ref<Table<K, V>> p;

  static Dict of() { return {Ref(new Table<K, V>)}; }
  static Dict from(const auto& pairs) {
    Dict made = of();
    made.update(pairs);
    return made;
  }
  Size size() const { return p->size; }
  bool contains(const K& key) const { return p->lookup(key); }
  V& operator[](const K& key) const {
    if (V* value = p->lookup(key)) return *value;
    fail("KeyError");
  }
  V& present(const K& key) const { return (*this)[key]; }
  V get_or(const K& key, V otherwise) const {
    V* value = p->lookup(key);
    return value ? *value : otherwise;
  }
  void set(K key, V value) const { p->settle(std::move(key), V()) = std::move(value); }
  V setdefault(K key, V value) const { return p->settle(std::move(key), std::move(value)); }
  V pop(K key) const {
    V value = (*this)[key];
    p->erase(key);
    return value;
  }
  Tuple<K, V> popitem() const {
    auto last = p->take_last();
    return {last.key, last.value};
  }
  void update(const auto& pairs) const {
    for (auto&& pair : pairs) set(get<0>(pair), get<1>(pair));
  }
  void clear() const { p->erase_all(); }
  Dict copy() const { return from(items()); }
  auto cursor() const {
    return entry_cursor<false>(p, [](auto& entry) { return entry.key; });
  }
  auto backwards() const {
    return entry_cursor<true>(p, [](auto& entry) { return entry.key; });
  }
  auto values() const {
    return entry_cursor<false>(p, [](auto& entry) { return entry.value; });
  }
  auto items() const {
    return entry_cursor<false>(p, [](auto& entry) { return Tuple<K, V>(entry.key, entry.value); });
  }
  bool operator<(const Dict&) const { fail("TypeError", "dicts have no order"); }
  bool operator==(const Dict& other) const {
    if (size() != other.size()) return false;
    for (auto&& key : *this)
      if (!other.contains(key) || !same((*this)[key], other[key])) return false;
    return true;
  }
};

template <class K, class V>
void put(const Str& out, const Dict<K, V>& dict) {
  const char* separator = "";
  out.append('{');
  for (auto&& key : dict)
    put(out, concat(std::exchange(separator, ", "), repr(key), ": ", repr(dict[key])));
  out.append('}');
}

template <class V>
struct Factory : Counted {
  virtual V operator()() = 0;
  virtual ~Factory() = default;
};

template <class K, class V>
struct DefaultDict : Dict<K, V> {
  Ref<Factory<V>> factory;

  template <class Function>
  static DefaultDict with_factory(Function function) {
    struct Made : Factory<V> {
      Function function;
      Made(Function given) : function(given) {}
      V operator()() override { return function(); }
    };
    return {Dict<K, V>::of(), Ref<Factory<V>>(new Made(function))};
  }
  V& operator[](const K& key) const {
    if (V* value = this->p->lookup(key)) return *value;
    auto table = this->p;
    K kept = key;
    V fresh = (*factory.p)();
    V& value = table->settle(kept, V());
    return value = std::move(fresh), value;
  }
  DefaultDict copy() const { return {Dict<K, V>::copy(), factory}; }
};

}  // namespace py
