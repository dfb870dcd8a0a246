"""The cheapest way over a row of stones, by jumps of one or two."""

import sys
from functools import lru_cache

sys.setrecursionlimit(10**6)
n = int(input())
h = list(map(int, input().split()))


@lru_cache(maxsize=None)
def cost(i):
    if i < 2:
        return abs(h[i] - h[0])
    return min(cost(i - 1) + abs(h[i] - h[i - 1]), cost(i - 2) + abs(h[i] - h[i - 2]))


print(cost(n - 1))
