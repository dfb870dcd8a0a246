import random

from cplib.generate import random_array

n, q = random.randint(1, 12), random.randint(1, 12)
print(n, q)
print(*random_array(n, 1, 20))
for _ in range(q):
    if random.randint(0, 1):
        print(1, random.randint(1, n), random.randint(1, 20))
    else:
        print(2, *sorted(random_array(2, 1, n)))
