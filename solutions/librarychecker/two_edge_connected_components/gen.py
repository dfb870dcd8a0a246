from cplib.generate import random_graph, size

n = size(2, 200_000)
m = size(1, min(200_000, n * (n - 1)))
print(n, m)
for edge in random_graph(n, m, directed=True):  # so that some edges are parallel
    print(*edge)
