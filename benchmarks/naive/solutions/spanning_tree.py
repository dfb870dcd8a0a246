"""The cheapest set of roads that joins all cities."""

n, m = map(int, input().split())
roads = [list(map(int, input().split())) for _ in range(m)]
roads.sort(key=lambda road: road[2])
parent = list(range(n + 1))


def find(v):
    while parent[v] != v:
        parent[v] = parent[parent[v]]
        v = parent[v]
    return v


total = 0
for a, b, cost in roads:
    if find(a) != find(b):
        parent[find(a)] = find(b)
        total += cost
print(total)
