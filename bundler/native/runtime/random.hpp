// The Mersenne Twister, seeded as Python seeds it. A second run draws the same numbers.
#pragma once
#include <ctime>
#include "io.hpp"

namespace py {

struct Twister {
  uint32_t state[624];
  int used = 624;

  void start(const List<uint32_t>& key) {
    auto spread = [&](int i) { return state[i - 1] ^ state[i - 1] >> 30; };
    state[0] = 19650218, used = 624;
    for (int i = 1; i < 624; ++i) state[i] = 1812433253 * spread(i) + i;
    int i = 1, rounds = key.size() > 624 ? key.size() : 624;
    for (int k = 0; k < rounds + 623; ++k) {
      uint32_t j = k % key.size();
      state[i] = k < rounds ? (state[i] ^ spread(i) * 1664525) + key[j] + j
                            : (state[i] ^ spread(i) * 1566083941) - i;
      if (++i == 624) state[0] = state[623], i = 1;
    }
    state[0] = 1u << 31;
  }
  uint32_t word() {
    for (int i = 0; used == 624 && i < 624; ++i) {
      uint32_t y = (state[i] & 1u << 31) | (state[(i + 1) % 624] & ~(1u << 31));
      state[i] = state[(i + 397) % 624] ^ y >> 1 ^ (y & 1 ? 0x9908b0df : 0);
    }
    used %= 624;
    uint32_t y = state[used++];
    y ^= y >> 11, y ^= y << 7 & 0x9d2c5680, y ^= y << 15 & 0xefc60000;
    return y ^ y >> 18;
  }
};

inline Twister& twister() {
  static Twister made;
  static uint32_t entropy = time(nullptr) ^ uint64_t(&made) >> 4;
  static int seeded_in = 0;
  if (std::exchange(seeded_in, run_number) != run_number) made.start(List<uint32_t>::of({entropy}));
  return made;
}

inline Size random_word() { return twister().word(); }

// For `os.urandom`, which must leave the numbers of `random` alone.
inline Size noise_word() {
  static Twister made;
  static uint32_t entropy = clock() ^ time(nullptr) << 8 ^ uint64_t(&made) >> 3;
  static int seeded_in = 0;
  if (std::exchange(seeded_in, run_number) != run_number) made.start(List<uint32_t>::of({entropy}));
  return made.word();
}

void seed_random(const auto& words) {
  twister().start(List<uint32_t>::from(
      mapped(words, [](const auto& word) { return uint32_t(word.clamped()); })));
}

}  // namespace py
