from cplib.generate import random_graph, random_int, random_interval, size

n = size(2, 500_000)
m = size(1, min(500_000, n * (n - 1)))
print(n, m, *random_interval(0, n - 1, strict=True))
for edge in random_graph(n, m, directed=True):
    print(*edge, random_int(0, 10**9))
