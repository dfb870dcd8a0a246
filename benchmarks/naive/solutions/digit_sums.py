"""The sum over all pairs of the digit sum of their total, which a cache remembers."""

from functools import lru_cache


@lru_cache(maxsize=None)
def digit_sum(x):
    return sum(map(int, str(x)))


n = int(input())
a = list(map(int, input().split()))
total = 0
for x in a:
    for y in a:
        total += digit_sum(x + y)
print(total)
