n = int(input())
values = list(map(int, input().split()))
best = [10**30] * (n + 1)
best[0] = 0
for i in range(1, n + 1):
    for j in range(max(0, i - 50), i):
        best[i] = min(best[i], best[j] + (values[i - 1] - values[j]) ** 2 * (i - j + 7))
print(best[n])
