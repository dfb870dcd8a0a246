import random

from cplib.generate import random_array, random_int, random_interval, size

n, q = size(1, 2 * 10**5), size(1, 2 * 10**5)
print(n, q)
print(*random_array(n, 1, 10**9))
for _ in range(q):
    if random.randint(0, 1):
        print(1, random_int(1, n), random_int(1, 10**9))
    else:
        print(2, *random_interval(1, n))
