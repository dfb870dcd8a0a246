import random

from cplib.generate import random_array, random_tree

n, q = random.randint(1, 15), random.randint(1, 10)
print(n, q)
for pair in random_tree(n, first=1) + [random_array(2, 1, n) for _ in range(q)]:
    print(*pair)
