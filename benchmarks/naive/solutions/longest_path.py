"""The longest path in a directed acyclic graph."""

n, m = map(int, input().split())
after = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    after[a].append(b)
known = [-1] * (n + 1)


def longest(v):
    if known[v] < 0:
        known[v] = max((longest(u) + 1 for u in after[v]), default=0)
    return known[v]


print(max(longest(v) for v in range(1, n + 1)))
