import random

from cplib.generate import random_array, random_int, random_interval, size

n, q = size(1, 500_000), size(1, 500_000)
print(n, q)
print(*random_array(n, -(10**9), 10**9))
for _ in range(q):
    if random.randint(0, 1):
        print(0, *random_interval(0, n, strict=True), random_int(-(10**9), 10**9))
    else:
        print(1, *random_interval(0, n, strict=True))
