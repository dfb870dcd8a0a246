from cplib.shortest_paths import dijkstra, path_to

n, m, s, t = map(int, input().split())
graph = [[] for _ in range(n)]
for _ in range(m):
    a, b, weight = map(int, input().split())
    graph[a].append((b, weight))

distance, parent = dijkstra(graph, s)
if distance[t] < 0:
    print(-1)
else:
    path = path_to(parent, t)
    print(distance[t], len(path) - 1)
    for i in range(1, len(path)):
        print(path[i - 1], path[i])
