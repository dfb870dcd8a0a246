import random

from cplib.generate import random_tree

n = random.randint(1, 15)
print(n)
for a, b in random_tree(n, first=1, reach=random.randint(1, n)):
    print(a, b)
