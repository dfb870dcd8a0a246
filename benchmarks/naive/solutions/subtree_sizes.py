"""The number of subordinates of each employee."""

import sys

sys.setrecursionlimit(10**6)
n = int(input())
children = [[] for _ in range(n + 1)]
for employee, boss in enumerate(map(int, input().split()), 2):
    children[boss].append(employee)
below = [0] * (n + 1)


def count(v):
    for child in children[v]:
        below[v] += count(child) + 1
    return below[v]


count(1)
print(*below[1:])
