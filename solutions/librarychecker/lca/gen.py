from cplib.generate import random_interval, random_parents, size

n, q = size(2, 500_000), size(1, 500_000)
print(n, q)
print(*random_parents(n))
for _ in range(q):
    print(*random_interval(0, n - 1, strict=True))
