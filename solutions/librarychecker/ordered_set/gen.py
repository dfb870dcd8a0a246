import random

from cplib.generate import random_array, random_int, size

n, q = size(0, 500_000), size(1, 500_000)
members = sorted(set(random_array(n, 0, 10**9)))
print(len(members), q)
print(*members)
for x in random_array(q, 0, 10**9):
    kind = random.randint(0, 5)
    print(kind, random_int(1, n + 1) if kind == 2 else x)
