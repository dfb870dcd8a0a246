// Floats from and to text.
#pragma once
#include <cmath>
#include <charconv>
#include "numbers.hpp"
#include "strings.hpp"

namespace py {

inline Str float_digits(double x, std::chars_format style, int precision) {
  Str out = Str::with_room(330 + precision);
  out.p->size =
      std::to_chars(out.data(), out.data() + 330 + precision, x, style, precision).ptr - out.data();
  return out;
}

// The shortest digits that read back as the same float.
inline void put(const Str& out, double x) {
  if (x != x) return put(out, "nan");
  char text[40];
  bool is_plain = x == 0 || (1e-4 <= std::fabs(x) && std::fabs(x) < 1e16);
  auto style = is_plain ? std::chars_format::fixed : std::chars_format::scientific;
  *std::to_chars(text, text + 39, x, style).ptr = 0;
  put(out, text), put(out, is_plain && !strchr(text, '.') ? ".0" : "");
}

template <class Int>
void put(const Str& out, const Number<Int>& a) {
  if (a.is_float()) return put(out, a.real());
  a.is_bool() ? put(out, a.whole != 0) : put(out, a.whole);
}

inline void put(const Str& out, Extended a) {
  a.is_finite() ? put(out, Small(a.v)) : put(out, a.v > 0 ? "inf" : "-inf");
}

inline double parse_float(const Str& raw) {
  Str text = strip<true, true>(raw), plain = Str::with_room(text.size() + 1);
  bool is_valid = text.size() > 0;
  for (Size i = 0; i < text.size(); ++i) {
    if (text[i] != '_')
      plain.append(text[i]);
    else if (!i || i + 1 == text.size() || !is_digit(text[i - 1]) || !is_digit(text[i + 1]))
      is_valid = false;
    if (lower(text[i]) == 'x' || text[i] == '(') is_valid = false;  // forms that only C reads
  }
  plain.append(0);
  char* last;
  double value = strtod(plain.data(), &last);
  if (!is_valid || last != &plain[-1]) fail("ValueError", "could not convert string to float");
  return value;
}

inline double round_float(double x, Index places) {
  if (!std::isfinite(x) || places > 323) return x;
  if (x == 0 && places && places >= -308) return 0;  // PyPy drops the sign of -0.0
  if (places >= 0) return parse_float(float_digits(x, std::chars_format::fixed, places));
  if (places < -308) return 0 * x;
  Big whole = to_int<Big>(std::fabs(x)), unit = whole_power(Big(10), Big(-places));
  Big rest = mod(whole, unit), units = floordiv(whole, unit);
  bool breaks_tie = x != std::trunc(x) || mod(units, 2) != 0;
  if (rest * 2 > unit || (rest * 2 == unit && breaks_tie)) units = units + 1;
  return std::copysign(to_float(units * unit), x);
}

}  // namespace py
