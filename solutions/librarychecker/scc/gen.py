from cplib.generate import random_graph, size

n = size(2, 500_000)
m = size(1, min(500_000, n * (n - 1)))
print(n, m)
for edge in random_graph(n, m, directed=True):
    print(*edge)
