# Library Checker longest_increasing_subsequence: Longest Increasing Subsequence
# https://judge.yosupo.jp/problem/longest_increasing_subsequence
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import sys
from bisect import bisect_left, bisect_right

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


# cplib/sequences.py
def lis(values, strict=True):
    locate = bisect_left if strict else bisect_right
    tails = []  # tails[k] is the least value that ends a chain of k + 1
    places = [0] * len(values)
    for i, value in enumerate(values):
        if sys.implementation.name == "cpython":
            k = locate(tails, value)
        else:  # PyPy's `bisect` is Python code, and faster written out
            k, end = 0, len(tails)
            while k < end:
                middle = (k + end) >> 1
                if tails[middle] < value if strict else not value < tails[middle]:
                    k = middle + 1
                else:
                    end = middle
        places[i] = k
        if k < len(tails):
            tails[k] = value
        else:
            tails.append(value)
    chain = [0] * len(tails)
    wanted = len(tails) - 1
    for i in range(len(values) - 1, -1, -1):
        if places[i] == wanted:
            chain[wanted] = i
            wanted -= 1
    return chain


# solution.py
input()
indices = lis(parse_ints(input()))
print(len(indices))
print_row(indices)
