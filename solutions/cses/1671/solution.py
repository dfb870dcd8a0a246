from cplib.shortest_paths import dijkstra

n, m = map(int, input().split())
flights = [[] for _ in range(n)]
for _ in range(m):
    a, b, length = map(int, input().split())
    flights[a - 1].append((b - 1, length))

distance, _ = dijkstra(flights, 0)
print(*distance)
