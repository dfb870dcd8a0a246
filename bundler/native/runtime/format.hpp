// format(value, spec), for the specs that the translator lets through.
#pragma once
#include <charconv>
#include <cmath>
#include "float_text.hpp"

namespace py {

struct Spec {
  char fill = ' ', align = 0, sign = '-', separator = 0, type = 0;
  Size width = 0, precision = -1;

  Spec(const Str& text, char usual_align) {
    Size i = 0;
    auto taken = [&](const char* letters) {
      return i < text.size() && strchr(letters, text[i]) ? text[i++] : '\0';
    };
    auto number = [&] {
      Size value = 0;
      while (char digit = taken("0123456789")) value = min(10 * value + digit - '0', 1ll << 30);
      return value;
    };
    bool has_fill = text.size() > 1 && strchr("<>^=", text[1]);
    if (has_fill) fill = text[i++];
    align = taken("<>^="), sign = taken("+-");
    if (!has_fill && taken("0")) fill = '0', usual_align = usual_align == '>' ? '=' : usual_align;
    width = number(), separator = taken(",_");
    if (taken(".")) precision = number();
    type = taken("sdboxXfeg%"), align = align ? align : usual_align;
    if (i < text.size() || (separator && align == '=')) give_up("this format");
  }
  Str laid_out(bool negative, Str digits) const {
    Size whole = 0, group = type && strchr("boxX", type) ? 4 : 3;
    while (whole < digits.size() && (group == 4 || is_digit(digits[whole]))) ++whole;
    for (; separator && whole > group; whole -= group) digits.insert(whole - group, separator);
    return padded(concat(negative ? "-" : sign == '+' ? "+" : "", digits), width, fill, align);
  }
};

inline Str format(const Str& text, const Str& layout) {
  Spec spec(layout, '<');
  if (spec.sign || spec.separator || spec.align == '=' || (spec.type && spec.type != 's'))
    fail("ValueError", "this format does not suit a str");
  Size size = spec.precision < 0 ? text.size() : min(spec.precision, text.size());
  return padded(Str::copied(text.data(), size), spec.width, spec.fill, spec.align);
}

inline Str format(double x, const Str& layout) {
  using enum std::chars_format;
  Spec spec(layout, '>');
  if (spec.type && !strchr("feg%", spec.type))
    fail("ValueError", "this format does not suit a float");
  double size = std::fabs(x) * (spec.type == '%' ? 100 : 1);
  int precision = spec.precision < 0 ? 6 : spec.precision;
  Str digits = concat(size);
  if (std::isfinite(size) && spec.type) {
    digits = float_digits(size,
                          spec.type == 'e'   ? scientific
                          : spec.type == 'g' ? general
                                             : fixed,
                          precision);
  } else if (std::isfinite(size) && spec.precision >= 0) {
    digits = float_digits(size, general, precision);
    if (count(digits, '.') + count(digits, 'e') == 0) {
      if (digits.size() < precision)
        put(digits, ".0");
      else {
        digits = float_digits(size, scientific, max(precision - 1, 0));
        for (Size e;
             e = digits.index_of('e'), e > 1 && strchr("0.", digits[e - 1]) && count(digits, '.');)
          digits.pop_at(e - 1);
      }
    }
  }
  if (spec.type == '%') digits.append('%');
  return spec.laid_out(std::signbit(x) && x == x, digits);
}

// The digits of the magnitude, in the base 2**bits.
inline Str digits_in_base(const Big& value, int bits) {
  Limbs a(value);
  Size count = max((bit_length(value) + bits - 1) / bits, 1ll);
  Str out = Str::with_room(count);
  for (Size place = (count - 1) * bits; place >= 0; place -= bits) {
    TwoLimbs window = TwoLimbs(a[(place >> 6) + 1]) << 64 | a[place >> 6];
    out.append("0123456789abcdef"[int(window >> (place & 63)) & ((1 << bits) - 1)]);
  }
  return out;
}

inline Str digits_in_base(Small value, int bits) { return digits_in_base(Big(value.v), bits); }

template <class Int>
Str format_int(const Int& a, const Str& layout) {
  Spec spec(layout, '>');
  if (spec.type && strchr("feg%", spec.type)) return format(to_float(a), layout);
  if (spec.precision >= 0 || spec.type == 's')
    fail("ValueError", "this format does not suit an int");
  int bits = spec.type == 'b' ? 1 : spec.type == 'o' ? 3 : lower(spec.type) == 'x' ? 4 : 0;
  Str digits = bits ? digits_in_base(a, bits) : concat(abs(a));
  return spec.laid_out(a < 0, spec.type == 'X' ? upper(digits) : digits);
}

template <class Int>
Str format(const Number<Int>& a, const Str& layout) {
  if (!layout.size()) return concat(a);
  return a.is_float() ? format(a.real(), layout) : format_int(a.whole, layout);
}

template <class Int>
Str with_base_prefix(const Int& a, const char* prefix, int bits) {
  return concat(a < 0 ? "-" : "", prefix, digits_in_base(a, bits));
}

}  // namespace py
