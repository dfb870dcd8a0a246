from math import gcd

from cplib.floor_sum import floor_moments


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
