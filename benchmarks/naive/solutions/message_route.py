"""The distance from the first computer to every other."""

n, m = map(int, input().split())
links = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    links[a].append(b)
    links[b].append(a)
distance = [-1] * (n + 1)
distance[1] = 0
queue = [1]
while len(queue) > 0:
    v = queue.pop(0)
    for u in links[v]:
        if distance[u] < 0:
            distance[u] = distance[v] + 1
            queue.append(u)
print(*distance[1:])
