import random

from cplib.generate import random_array, random_int, random_interval, size

LARGEST = 998244352
n, q = size(1, 5 * 10**5), size(1, 5 * 10**5)
print(n, q)
print(*random_array(n, 0, LARGEST))
for _ in range(q):
    left, right = random_interval(0, n, strict=True)
    if random.randint(0, 1):
        print(0, left, right, random_int(1, LARGEST), random_int(0, LARGEST))
    else:
        print(1, left, right)
