import random

from cplib.generate import random_array, random_int, size

n, q = size(1, 200_000), size(1, 200_000)
print(n, q)
for _ in range(n):
    print(random_int(-(10**9), 10**9), random_int(-(10**18), 10**18))
for x in random_array(q, -(10**9), 10**9):
    if random.randint(0, 1):
        print(0, x, random_int(-(10**18), 10**18))
    else:
        print(1, x)
