import random
from math import prod

from cplib.generate import random_array

q = random.randint(1, 8)
print(q)
for _ in range(q):
    print(prod(random_array(random.randint(1, 5), 1, 3000)))  # large, yet easy to divide out
