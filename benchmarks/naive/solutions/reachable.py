"""How many vertices each one reaches, with a fresh table for each search."""

n, m = map(int, input().split())
after = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    after[a].append(b)
for start in range(1, n + 1):
    seen = [False for _ in range(n + 1)]
    seen[start] = True
    found = [start]
    for v in found:
        for u in after[v]:
            if not seen[u]:
                seen[u] = True
                found.append(u)
    print(len(found))
