# Codeforces 1866L: Lihmuf Balling
# https://codeforces.com/contest/1866/problem/L
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import sys
from math import gcd

# Helpers added by cpkit
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


# cplib/floor_sum.py
def floor_moments(n, m, a, b):  # cpkit: shallow
    if n == 0:
        return 0, 0, 0
    slope, a = divmod(a, m)
    offset, b = divmod(b, m)
    sum_i = n * (n - 1) // 2
    sum_ii = sum_i * (2 * n - 1) // 3

    # What is left of f exceeds j exactly when i > t(j), and t is a floor of the same kind.
    top = (a * (n - 1) + b) // m
    sum_t, sum_jt, sum_tt = floor_moments(top, a, m, m - b - 1)
    sum_f = top * (n - 1) - sum_t
    sum_if = top * sum_i - (sum_tt + sum_t) // 2
    sum_ff = top * top * (n - 1) - 2 * sum_jt - sum_t

    # Put slope * i + offset back.
    line = slope * sum_i + offset * n
    i_line = slope * sum_ii + offset * sum_i
    sum_ff += slope * (i_line + 2 * sum_if) + offset * (line + 2 * sum_f)
    return sum_f + line, sum_if + i_line, sum_ff


# solution.py
def score(n, k):
    # On turn j = i + 1 Lihmuf opens box k*j - n*f, with f = (k*j - 1) // n. It is still
    # full when g = ((k-1)*j - 1) // n equals f; otherwise g is f - 1.
    turns = n // gcd(n, k)
    sum_f, sum_if, sum_ff = floor_moments(turns, n, k, k - 1)
    sum_g, sum_ig, sum_gg = floor_moments(turns, n, k - 1, k - 2)

    opened = k * turns * (turns + 1) // 2 - n * sum_f
    late_j = (sum_if + sum_f) - (sum_ig + sum_g)
    late_f = (sum_ff + sum_f - sum_gg - sum_g) // 2
    return opened - (k * late_j - n * late_f)


n, m = map(int, input().split())
print(max(range(1, m + 1), key=lambda k: score(n, k)))
