import random

from cplib.generate import random_array, random_int, size

n, q = size(1, 200_000), size(1, 200_000)
print(n, q)
versions = [-1]
for i in range(q):
    kind = random.randint(0, 1)
    print(kind, versions[random_int(0, len(versions) - 1)], *random_array(2, 0, n - 1))
    if kind == 0:
        versions.append(i)
