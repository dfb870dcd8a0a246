# Library Checker discrete_logarithm_mod: Discrete Logarithm
# https://judge.yosupo.jp/problem/discrete_logarithm_mod
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import codecs
import io
import os
import sys
from itertools import chain, repeat, starmap
from math import gcd, isqrt

# Helpers added by cpkit
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


write = sys.stdout.write


def read_blocks(stream):
    """Yield the lines of stdin, a list at a time, as soon as they arrive."""
    decoder = codecs.getincrementaldecoder(stream.encoding)(stream.errors)
    if sys.platform == "win32":
        decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
    may_wait = not os.path.isfile(stream.fileno())
    pieces, data = [], True
    while data:
        if may_wait:
            sys.stdout.flush()
        data = stream.buffer.read1(8192)
        lines = decoder.decode(data, final=not data).split("\n")
        pieces.append(lines[0])
        if len(lines) > 1:
            lines[0] = "".join(pieces)
            pieces = [lines.pop()]
            yield lines
    if any(pieces):
        yield ["".join(pieces)]


at_end = starmap(input, repeat(()))  # The built-in, which raises EOFError.
input = chain(chain.from_iterable(read_blocks(sys.stdin)), at_end).__next__


# cplib/modular.py
def discrete_log(base, target, mod):
    base, target = base % mod, target % mod
    # The powers enter their cycle within log2(mod) steps. From there on they are multiples of
    # `common`, and the base can be inverted modulo what is left.
    power, lead = 1 % mod, mod.bit_length()
    for k in range(lead):
        if power == target:
            return k
        power = power * base % mod
    common = gcd(power, mod)
    if target % common:
        return None
    mod //= common
    stride = isqrt(mod) + 1
    baby_steps = {}
    target %= mod
    for steps in range(1, stride + 1):
        target = target * base % mod
        baby_steps[target] = steps
    power, giant_step = power % mod, pow(base, stride, mod)
    for strides in range(1, stride + 1):
        power = power * giant_step % mod
        if power in baby_steps:
            return lead + strides * stride - baby_steps[power]
    return None


# solution.py
for _ in range(int(input())):
    x, y, m = map(int, input().split())
    k = discrete_log(x, y, m)
    write(str(-1 if k is None else k) + "\n")
