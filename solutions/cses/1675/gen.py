import random

from cplib.generate import random_graph

n = random.randint(2, 6)
m = random.randint(1, min(10, n * (n - 1) // 2))
print(n, m)
for a, b in random_graph(n, m, first=1):
    print(a, b, random.randint(1, 9))
