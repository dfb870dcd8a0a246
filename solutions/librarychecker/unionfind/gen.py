import random

from cplib.generate import random_array, size

n, q = size(1, 200_000), size(1, 200_000)
print(n, q)
for _ in range(q):
    print(random.randint(0, 1), *random_array(2, 0, n - 1))
