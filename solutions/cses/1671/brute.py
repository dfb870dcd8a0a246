n, m = map(int, input().split())
flights = [tuple(map(int, input().split())) for _ in range(m)]
distance = [0] + [10**18] * (n - 1)
for a, b, length in flights * n:
    distance[b - 1] = min(distance[b - 1], distance[a - 1] + length)
print(*distance)
