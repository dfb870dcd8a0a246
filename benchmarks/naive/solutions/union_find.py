"""The number of components after each new road."""

n, m = map(int, input().split())
parent = list(range(n + 1))


def find(v):
    if parent[v] != v:
        parent[v] = find(parent[v])
    return parent[v]


parts = n
for _ in range(m):
    a, b = map(int, input().split())
    a, b = find(a), find(b)
    if a != b:
        parent[a] = b
        parts -= 1
    print(parts)
