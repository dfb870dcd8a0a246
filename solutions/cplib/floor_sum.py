"""Sums of floor((a * i + b) / m) over a range of i, in logarithmic time."""

from __future__ import annotations


def floor_sum(n: int, m: int, a: int, b: int) -> int:
    """Return the sum of (a * i + b) // m for i in range(n).

    Requires: n >= 0 and m >= 1; a and b may be negative.
    Time: O(log m).

    >>> floor_sum(4, 10, 6, 3)
    3
    """
    total = 0
    while n:
        total += (a // m) * (n * (n - 1) >> 1) + (b // m) * n
        a %= m
        # Count the same lattice points by rows instead of columns.
        top = a * n + b % m
        n, b = top // m, top % m
        m, a = a, m
    return total


def floor_moments(n: int, m: int, a: int, b: int) -> tuple[int, int, int]:  # cpkit: shallow
    """Return the sums of f, i * f and f * f for i in range(n), where f = (a * i + b) // m.

    Requires: n >= 0 and m >= 1; a and b may be negative.
    Time: O(log m), and the recursion is no deeper.

    >>> floor_moments(4, 10, 6, 3)
    (3, 8, 5)
    """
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
