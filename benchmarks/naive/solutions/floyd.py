"""Shortest routes between all pairs of cities."""

n, m = map(int, input().split())
d = [[10**18 for _ in range(n + 1)] for _ in range(n + 1)]
for _ in range(m):
    a, b, c = map(int, input().split())
    d[a][b] = d[b][a] = min(d[a][b], c)
for k in range(1, n + 1):
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            if d[i][k] + d[k][j] < d[i][j]:
                d[i][j] = d[i][k] + d[k][j]
print(*d[1][2:])
