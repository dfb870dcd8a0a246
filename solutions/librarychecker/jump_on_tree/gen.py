import random

from cplib.generate import random_array, random_int, random_tree, size

n, q = size(2, 500_000), size(1, 500_000)
print(n, q)
for edge in random_tree(n):
    print(*edge)
for _ in range(q):
    print(*random_array(2, 0, n - 1), random_int(0, n - 1) >> random.choice([0, 1, 15]))
