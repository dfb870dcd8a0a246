// Hashes for dicts and sets. No result depends on them, and no test can aim at them.
#pragma once
#include <cmath>
#include <ctime>
#include "numbers.hpp"
#include "text.hpp"
#include "tuple.hpp"

namespace py {

inline const uint64_t hash_seed = uint64_t(&free_blocks) * 0x9e3779b97f4a7c15 + time(nullptr);

inline uint64_t mixed(uint64_t a) {
  auto product = (unsigned __int128)(a ^ hash_seed) * 0x9fb21c651e98df25;
  return (uint64_t(product) ^ uint64_t(product >> 64)) * 0xd6e8feb86659fd93;
}

inline uint64_t hash(NoneType) { return 0; }

inline uint64_t hash(bool value) { return value; }

inline uint64_t hash(char letter) { return letter; }

inline uint64_t hash(Small a) { return a.v; }

inline uint64_t hash(Extended a) { return a.v; }

inline uint64_t hash(const Big& value) {
  if (!(value.bits & 1)) return value.bits >> 1;
  uint64_t total = 0;
  for (int i = 0; i < value.block()->size; ++i) total = mixed(total) + value.block()->limbs[i];
  return total;
}

inline uint64_t hash(double x) { return __builtin_bit_cast(uint64_t, x + 0.0); }

template <class Int>
uint64_t hash(const Number<Int>& a) {
  if (!a.is_float()) return hash(a.whole);
  bool is_whole = std::isfinite(a.real()) && a.real() == std::floor(a.real());
  return is_whole ? hash(to_int<Int>(a.real())) : a.bits;
}

template <class T, Kind kind>
uint64_t hash(const Sequence<T, kind>& items) {
  uint64_t total = items.size();
  if constexpr (kind == Kind::text) {
    for (Size i = 0; i < items.size(); i += 8) {
      uint64_t word = 0;
      if (i + 8 <= items.size())
        memcpy(&word, items.data() + i, 8);
      else
        for (Size j = i; j < items.size(); ++j) word = word << 8 | (unsigned char)items.data()[j];
      total = mixed(total) + word;
    }
  } else {
    for (Size i = 0; i < items.size(); ++i) total = mixed(total) + hash(items.data()[i]);
  }
  return total;
}

template <class... T>
uint64_t hash(const Tuple<T...>& tuple) {
  if constexpr (sizeof...(T) == 0)
    return 0;
  else
    return mixed(hash(tuple.tail)) + hash(tuple.head);
}

}  // namespace py
