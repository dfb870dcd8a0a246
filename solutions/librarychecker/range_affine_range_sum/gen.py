import random

from cplib.generate import random_array

LARGEST = 998244352
n, q = random.randint(1, 12), random.randint(1, 20)
print(n, q)
print(*random_array(n, 0, LARGEST))
for _ in range(q):
    left = random.randint(0, n - 1)
    right = random.randint(left + 1, n)
    if random.randint(0, 1):
        print(0, left, right, random.randint(1, LARGEST), random.randint(0, LARGEST))
    else:
        print(1, left, right)
