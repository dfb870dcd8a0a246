// A hash table that keeps the order of insertion, as PyPy's dicts and sets do.
#pragma once
#include "hashes.hpp"

namespace py {

template <class K, class V>
struct Table : Counted {
  struct Entry {
    K key;
    bool is_live;
    V value;
  };
  struct Slot {
    uint32_t code = 0, entry = 0;  // the entry's place plus one, or 0 in a free slot
  };
  List<Entry> entries = List<Entry>::of();
  List<Slot> slots = List<Slot>::filled({}, 4);
  Size size = 0, first = 0, additions = 0;

  static uint32_t code_of(const K& key) { return mixed(hash(key)) >> 32; }
  // The key's slot, or the free one that it would take.
  Slot& slot_of(const K& key, uint32_t code) const {
    for (uint32_t i = code, mask = slots.size() - 1;; ++i) {
      Slot& slot = slots.data()[i & mask];
      if (!slot.entry || (slot.code == code && same(entries.data()[slot.entry - 1].key, key)))
        return slot;
    }
  }
  V* lookup(const K& key) const {
    uint32_t entry = slot_of(key, code_of(key)).entry;
    return entry ? &entries.data()[entry - 1].value : nullptr;
  }
  // The key's value, which is `fresh` if the key is new.
  V& settle(K key, V fresh) {
    uint32_t code = code_of(key);
    Slot& slot = slot_of(key, code);
    if (slot.entry) return entries.data()[slot.entry - 1].value;
    entries.append({std::move(key), true, std::move(fresh)});
    slot = {code, uint32_t(entries.size())}, ++size, ++additions;
    if (3 * size > 2 * slots.size() || entries.size() > 2 * size + slots.size() / 4) rebuild();
    return entries[-1].value;
  }
  [[gnu::noinline]] void rebuild() {
    Size count = 8;
    while (count < 2 * size) count *= 2;
    auto old = std::exchange(slots, List<Slot>::filled({}, count));
    for (Slot slot : old) {
      uint32_t i = slot.code;
      while (slot.entry && slots.data()[i & (count - 1)].entry) ++i;
      if (slot.entry) slots.data()[i & (count - 1)] = slot;
    }
    if (entries.size() == size) return;
    auto places = List<uint32_t>::filled(0, entries.size() + 1);
    Size kept = first = 0;
    for (Size i = 0; i < entries.size(); ++i)
      if (entries[i].is_live) std::swap(entries[kept], entries[i]), places[i + 1] = ++kept;
    entries.p->size = kept;  // the others hold nothing
    for (Size i = 0; i < count; ++i) slots[i].entry = places[slots[i].entry];
  }
  bool erase(K key) {
    Slot* at = slots.data();
    uint32_t hole = &slot_of(key, code_of(key)) - at, mask = slots.size() - 1;
    if (!at[hole].entry) return false;
    entries.data()[at[hole].entry - 1] = Entry{};
    for (uint32_t i = hole; at[i = (i + 1) & mask].entry;)
      if (((i - at[i].code) & mask) >= ((i - hole) & mask)) at[hole] = at[i], hole = i;
    at[hole] = {}, --size;
    while (entries.size() && !entries[-1].is_live) --entries.p->size;
    while (first < entries.size() && !entries[first].is_live) ++first;
    if (!size) first = 0;
    return true;
  }
  Entry take_last() {
    if (!size) fail("KeyError", "it is empty");
    Entry last = entries[-1];
    erase(last.key);
    return last;
  }
  void erase_all() {
    entries = List<Entry>::of(), slots = List<Slot>::filled({}, 4), size = first = 0;
  }
};

// Goes through a table's entries, and gives what `part` takes from each.
template <bool backwards, class Table>
auto entry_cursor(const Ref<Table>& table, auto part) {
  using T = decltype(part(table->entries[0]));
  Size i = backwards ? table->entries.size() - 1 : table->first;
  return lazy<T>(
      [table, part, i, size = table->size, additions = table->additions](T& item) mutable {
        if (size != table->size) fail("RuntimeError", "it changed size during iteration");
        if (additions != table->additions) give_up("keys that change while they are looped over");
        for (; 0 <= i && i < table->entries.size(); i += backwards ? -1 : 1)
          if (auto& entry = table->entries.data()[i]; entry.is_live)
            return item = part(entry), i += backwards ? -1 : 1, true;
        return false;
      });
}

}  // namespace py
