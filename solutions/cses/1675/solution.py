from cplib.spanning_tree import kruskal

n, m = map(int, input().split())
roads = []
for _ in range(m):
    a, b, cost = map(int, input().split())
    roads.append((a - 1, b - 1, cost))

repaired = kruskal(n, roads)
print(sum(roads[i][2] for i in repaired) if len(repaired) == n - 1 else "IMPOSSIBLE")
