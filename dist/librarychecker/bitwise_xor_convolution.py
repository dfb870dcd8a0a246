# Library Checker bitwise_xor_convolution: Bitwise Xor Convolution
# https://judge.yosupo.jp/problem/bitwise_xor_convolution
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
        words, size = [], 0
        for value in values:
            words.append(str(value))
            size += len(words[-1])
            if size > 65536:
                break
        else:
            write(sep.join(words) + end)
            return
    except Exception:
        pass
    print(*values, sep=sep, end=end)  # Too long to copy, or about to fail.


# cplib/bitwise.py
def xor_transform(values):
    sums = list(values)
    for bit in _bits(len(sums)):
        for pair in range(len(sums) >> 1):
            without = pair + (pair & -bit)
            x, y = sums[without], sums[without + bit]
            sums[without], sums[without + bit] = x + y, x - y
    return sums


def xor_convolve(a, b, mod=None):
    n = len(a)
    if mod is not None and mod & 1:
        scale = pow(n, -1, mod)
        return [
            x % mod * scale % mod
            for x in xor_transform(_products(xor_transform, a, b, mod))
        ]
    # n has no inverse, so keep enough of each number to divide it by n.
    sums = xor_transform(_products(xor_transform, a, b, mod and mod * n))
    return [x // n if mod is None else x // n % mod for x in sums]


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
print_row(xor_convolve(a, b, 998244353))
