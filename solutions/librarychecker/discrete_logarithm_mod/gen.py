import random

from cplib.generate import random_array, size

cases = size(1, 100)
print(cases)
for _ in range(cases):
    m = random.randint(1, size(1, 10**9))
    print(*random_array(2, 0, m - 1), m)
