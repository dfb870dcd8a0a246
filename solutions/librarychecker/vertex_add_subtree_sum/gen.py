import random

from cplib.generate import random_array, random_int, random_parents, size

n, q = size(1, 500_000), size(1, 500_000)
print(n, q)
print(*random_array(n, 0, 10**9))
print(*random_parents(n))
for u in random_array(q, 0, n - 1):
    if random.randint(0, 1):
        print(0, u, random_int(0, 10**9))
    else:
        print(1, u)
