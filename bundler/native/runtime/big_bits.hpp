// Shifts and bitwise operators of unbounded ints, which behave as two's complement.
#pragma once
#include "big.hpp"

namespace py {

[[gnu::noinline]] inline Big shift_magnitude(const Limbs& a, Size left) {
  Size whole = left >> 6, size = a.size + whole + 1;
  if (size < 1 || (a.size == 1 && !a[0])) return 0;
  Big result = Big::blank(size, a.negative);
  Limb* out = result.block()->limbs;
  Size i = whole > 0 ? whole : 0, bits = left & 63;
  memset(out, 0, 8 * i);
  Limb below = a[i - whole - 1];
  for (const Limb *at = a.at + (i - whole), *last = a.at + a.size; at < last; below = *at++)
    out[i++] = *at << bits | below >> 1 >> (63 - bits);
  out[i] = below >> 1 >> (63 - bits);
  return result.trimmed();
}

inline Big operator<<(const Big& a, const Big& count) {
  Size n = count.clamped();
  if (n < 0) fail("ValueError", "negative shift count");
  bool fits = !(a.bits & 1) && n < 63 && a.bits << n >> n == a.bits;
  return fits ? Big::of_bits(a.bits << n) : shift_magnitude(a, n);
}

inline Big operator>>(const Big& a, const Big& count) {
  Size n = count.clamped();
  if (n < 0) fail("ValueError", "negative shift count");
  if (!(a.bits & 1)) return a.bits >> 1 >> (n < 63 ? n : 63);
  return a < 0 ? -1 - shift_magnitude(-1 - a, -n) : shift_magnitude(a, -n);
}

[[gnu::noinline]] Big combine_bits(const Limbs& a, const Limbs& b, auto combine) {
  bool negative = combine(a.negative, b.negative), carries[] = {true, true, true};
  int size = a.size > b.size ? a.size : b.size;
  if (!combine(0, 1) && !a.negative) size = a.size;
  if (!combine(0, 1) && !b.negative && b.size < size) size = b.size;
  auto negated = [](Limb limb, bool& carry) {
    limb = ~limb + carry, carry = carry && !limb;
    return limb;
  };
  Big result = Big::blank(size + 1, negative);
  Size i = 0;
  if (!a.negative && !b.negative) {
    Limb* out = result.block()->limbs;
    const Limb *x = a.at, *y = b.at;
    for (Size shorter = a.size < b.size ? a.size : b.size; i < shorter; ++i)
      out[i] = combine(x[i], y[i]);
  }
  for (; i <= size; ++i) {
    Limb limb = combine(a.negative ? negated(a[i], carries[0]) : a[i],
                        b.negative ? negated(b[i], carries[1]) : b[i]);
    result.block()->limbs[i] = negative ? negated(limb, carries[2]) : limb;
  }
  return result.trimmed();
}

inline Big operator&(const Big& a, const Big& b) {
  if (!((a.bits | b.bits) & 1)) return Big::of_bits(a.bits & b.bits);
  return combine_bits(a, b, [](Limb x, Limb y) { return x & y; });
}

inline Big operator|(const Big& a, const Big& b) {
  if (!((a.bits | b.bits) & 1)) return Big::of_bits(a.bits | b.bits);
  return combine_bits(a, b, [](Limb x, Limb y) { return x | y; });
}

inline Big operator^(const Big& a, const Big& b) {
  if (!((a.bits | b.bits) & 1)) return Big::of_bits(a.bits ^ b.bits);
  return combine_bits(a, b, [](Limb x, Limb y) { return x ^ y; });
}

inline Size bit_count(const Big& value) {
  Limbs a(value);
  Size count = 0;
  for (int i = 0; i < a.size; ++i) count += __builtin_popcountll(a[i]);
  return count;
}

}  // namespace py
