import random

from cplib.generate import random_array, random_int, size

n, q = size(1, 200_000), size(1, 200_000)
print(n, q)
for _ in range(q):
    if random.randint(0, 1):
        print(0, *random_array(2, 0, n - 1), random_int(0, 998244352))
    else:
        print(1, *random_array(2, 0, n - 1))
