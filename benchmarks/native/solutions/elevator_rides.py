n, x = map(int, input().split())
weights = list(map(int, input().split()))
best = [(1, 0)] + [(n, x)] * ((1 << n) - 1)
for people in range(1 << n):
    rides, load = best[people]
    for i, w in enumerate(weights):
        if not people >> i & 1:
            option = (rides, load + w) if load + w <= x else (rides + 1, w)
            best[people | 1 << i] = min(best[people | 1 << i], option)
print(best[-1][0])
