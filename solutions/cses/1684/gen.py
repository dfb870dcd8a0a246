import random

from cplib.generate import random_array, size

n, m = size(1, 10**5), size(1, 10**5, small=6)
print(n, m)
for _ in range(n):
    print(*(f"{random.choice('+-')} {topping}" for topping in random_array(2, 1, m)))
