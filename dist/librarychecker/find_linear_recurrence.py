# Library Checker find_linear_recurrence: Find Linear Recurrence
# https://judge.yosupo.jp/problem/find_linear_recurrence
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


# cplib/ntt.py
NTT_MOD = 998244353


# cplib/recurrence.py
def find_recurrence(terms, mod=NTT_MOD):
    terms = [x % mod for x in terms]
    # A rule r says that the sum of r[j] * terms[i - j] is 0. The spare is the rule from before
    # the last growth, and `spare_scale` is 1 over its error at `spare_index`.
    rule, spare, spare_scale, spare_index = [1], [1], 1, -1
    for i in range(len(terms)):
        error = 0
        for j in range(len(rule)):
            error = (error + rule[j] * terms[i - j]) % mod
        if not error:
            continue
        shift, factor = i - spare_index, error * spare_scale % mod
        mended = rule + [0] * (shift + len(spare) - len(rule))
        for j in range(len(spare)):
            mended[shift + j] = (mended[shift + j] - factor * spare[j]) % mod
        if len(mended) > len(rule):
            spare, spare_scale, spare_index = rule, pow(error, -1, mod), i
        rule = mended
    return [-x % mod for x in rule[1:]]


# solution.py
input()
coefficients = find_recurrence(parse_ints(input()))
print(len(coefficients))
print_row(coefficients)
