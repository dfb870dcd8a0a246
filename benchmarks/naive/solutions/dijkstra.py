"""The shortest route from the first city to every other."""

from heapq import heappop, heappush

n, m = map(int, input().split())
flights = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, c = map(int, input().split())
    flights[a].append((b, c))
distance = [float("inf")] * (n + 1)
distance[1] = 0
heap = [(0, 1)]
while heap:
    d, v = heappop(heap)
    if d == distance[v]:
        for u, c in flights[v]:
            if d + c < distance[u]:
                distance[u] = d + c
                heappush(heap, (d + c, u))
print(*distance[1:])
