# Library Checker zalgorithm: Z Algorithm
# https://judge.yosupo.jp/problem/zalgorithm
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import sys

# Helpers added by cpkit
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


write = sys.stdout.write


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


# cplib/strings.py
def z_function(text):
    n = len(text)
    z = [n] * n
    left = right = 0  # text[left:right] is the match that ends furthest right
    for i in range(1, n):
        if i < right and z[i - left] < right - i:
            z[i] = z[i - left]
            continue
        left = i
        if right < i:
            right = i
        while right < n and text[right] == text[right - i]:
            right += 1
        z[i] = right - i
    return z


# solution.py
print_row(z_function(input().strip()))
