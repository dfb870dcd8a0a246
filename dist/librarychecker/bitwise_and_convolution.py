# Library Checker bitwise_and_convolution: Bitwise And Convolution
# https://judge.yosupo.jp/problem/bitwise_and_convolution
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import sys

# Helpers added by cpkit
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


write = sys.stdout.write


def parse_ints(line):
    """Split a long line piece by piece, which takes less time and memory."""
    values, start = [], 0
    while start < len(line):
        stop = line.find(" ", start + 8192) + 1 or len(line)
        values += map(int, line[start:stop].split())
        start = stop
    return values


def print_row(values, sep=" ", end="\n"):
    values = values if type(values) is list else list(values)
    if len(values) < 2:
        write(str(values[0]) + end if values else end)
        return
    if len(values) > 1024:
        for i in range(0, len(values), 1024):
            print_row(values[i : i + 1024], sep, sep if i + 1024 < len(values) else end)
        return
    try:
        write(sep.join([str(value) for value in values]) + end)
    except Exception:
        print(*values, sep=sep, end=end)  # Fail as print does.


# cplib/bitwise.py
def subset_sums(values, inverse=False):
    sums = list(values)
    sign = -1 if inverse else 1
    for bit in _bits(len(sums)):
        for pair in range(len(sums) >> 1):
            without = pair + (pair & -bit)
            sums[without + bit] += sign * sums[without]
    return sums


def or_convolve(a, b, mod=None):
    sums = subset_sums(_products(subset_sums, a, b, mod), inverse=True)
    return sums if mod is None else [x % mod for x in sums]


def and_convolve(a, b, mod=None):
    return or_convolve(a[::-1], b[::-1], mod)[::-1]


def _bits(n):
    assert n > 0 and n & (n - 1) == 0, "the length must be a power of two"
    return [1 << level for level in range(n.bit_length() - 1)]


def _products(
    transform,
    a,
    b,
    mod,
):
    assert len(a) == len(b)
    a, b = transform(a), transform(b)
    for i in range(len(a)):
        a[i] = a[i] * b[i] if mod is None else a[i] % mod * (b[i] % mod) % mod
    return a


# solution.py
input()
a = parse_ints(input())
b = parse_ints(input())
print_row(and_convolve(a, b, 998244353))
