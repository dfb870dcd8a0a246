"""The most value that fits in a bag."""

n, capacity = map(int, input().split())
best = [0 for _ in range(capacity + 1)]
for _ in range(n):
    weight, value = map(int, input().split())
    for room in range(capacity, weight - 1, -1):
        best[room] = max(best[room], best[room - weight] + value)
print(best[capacity])
