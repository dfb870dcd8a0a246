# Library Checker convolution_mod: Convolution
# https://judge.yosupo.jp/problem/convolution_mod
# Bundled by cpkit.

import sys

# Fast IO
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
    values = list(values)
    if len(values) > 512:
        for i in range(0, len(values), 512):
            print_row(values[i : i + 512], sep, sep if i + 512 < len(values) else end)
        return
    try:
        words = list(map(str, values))
        if sum(map(len, words)) < 65536:
            write(sep.join(words) + end)
            return
    except Exception:
        pass
    print(*values, sep=sep, end=end)  # Too long to copy, or about to fail.


# cplib/convolution.py
NTT_MOD = 998244353


def convolve(a, b):
    if not a or not b:
        return []
    assert len(a) + len(b) - 1 <= 1 << 23
    a = [x % NTT_MOD for x in a]
    b = [x % NTT_MOD for x in b]
    if min(len(a), len(b)) <= 8:
        return _convolve_directly(a, b)
    if sys.implementation.name == "cpython":
        return _convolve_as_decimals(a, b)
    return _convolve_by_ntt(a, b)


def _convolve_directly(a, b):
    c = [0] * (len(a) + len(b) - 1)
    for i, x in enumerate(a):
        for k, y in enumerate(b, i):
            c[k] = (c[k] + x * y) % NTT_MOD
    return c


def _convolve_as_decimals(a, b):
    # CPython's decimal module multiplies long numbers with a transform written in C, so write
    # each list as one number, with room enough between the terms that nothing carries.
    import decimal

    width = len(str(NTT_MOD**2 * min(len(a), len(b))))
    x, y = (
        decimal.Decimal(f"%0{width}d" * len(terms) % tuple(terms)) for terms in (a, b)
    )
    exact = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)
    digits = str(exact.multiply(x, y)).zfill(width * (len(a) + len(b) - 1))
    return [int(digits[i : i + width]) % NTT_MOD for i in range(0, len(digits), width)]


def _convolve_by_ntt(a, b):
    length = len(a) + len(b) - 1
    size = 1 << (length - 1).bit_length()
    a = a + [0] * (size - len(a))
    b = b + [0] * (size - len(b))
    roots = _roots_of_unity(3, size // 2)
    _transform(a, roots)
    _transform(b, roots)
    scale = pow(size, -1, NTT_MOD)
    for i in range(size):
        a[i] = a[i] * b[i] % NTT_MOD * scale % NTT_MOD
    _transform_back(a, _roots_of_unity(pow(3, -1, NTT_MOD), size // 2))
    return a[:length]


def _roots_of_unity(generator, count):
    # In bit-reversed order, so that a block needs one root and the terms are never permuted.
    roots = [1]
    while len(roots) < count:
        step = pow(generator, (NTT_MOD - 1) // (4 * len(roots)), NTT_MOD)
        roots += [root * step % NTT_MOD for root in roots]
    return roots


def _transform(a, roots):
    half = len(a) // 2
    while half:
        for block in range(len(a) // (2 * half)):
            root, start = roots[block], 2 * half * block
            for i in range(start, start + half):
                x, y = a[i], a[i + half] * root % NTT_MOD
                a[i], a[i + half] = (x + y) % NTT_MOD, (x - y) % NTT_MOD
        half //= 2


def _transform_back(a, roots):
    half = 1
    while half < len(a):
        for block in range(len(a) // (2 * half)):
            root, start = roots[block], 2 * half * block
            for i in range(start, start + half):
                x, y = a[i], a[i + half]
                a[i], a[i + half] = (x + y) % NTT_MOD, (x - y) * root % NTT_MOD
        half *= 2


# solution.py
input()
a = parse_ints(input())
b = parse_ints(input())
print_row(convolve(a, b))
