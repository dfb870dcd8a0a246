import random

from cplib.generate import random_array

n, m = random.randint(1, 12), random.randint(1, 15)
print(n, m)
print(*random_array(n, 1, 10))
print(*random_array(m, 1, 8))
