import random

from cplib.generate import case_sizes, random_array, random_permutation, size

sizes = case_sizes(100_000, 1, 200_000, total=200_000)
print(len(sizes))
for n in sizes:
    m = size(0, 200_000 // len(sizes))
    print(n, m)
    walk = random_array(m + 1, 0, n - 1)
    edges = [[walk[i], walk[i + 1]] for i in random_permutation(m)]
    if edges and random.randint(0, 2) == 2:  # now there may be no trail
        edges[0] = random_array(2, 0, n - 1)
    for edge in edges:
        print(*edge)
