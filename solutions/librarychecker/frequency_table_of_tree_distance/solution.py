from cplib.centroid import centroid_branches
from cplib.convolution import convolve_mod

n = int(input())
neighbours = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)

pairs = [0] * n
for _, branches, depth, _ in centroid_branches(neighbours):
    seen = [1]
    for branch in sorted(branches, key=lambda branch: depth[branch[-1]]):
        counts = [0] * (depth[branch[-1]] + 1)
        for u in branch:
            counts[depth[u]] += 1
        for distance, count in enumerate(convolve_mod(seen, counts, n * n)):
            pairs[distance] += count
        for distance, count in enumerate(seen):
            counts[distance] += count
        seen = counts
print(*pairs[1:])
