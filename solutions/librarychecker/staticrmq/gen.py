from cplib.generate import random_array, random_interval, size

n, q = size(1, 500_000), size(1, 500_000)
print(n, q)
print(*random_array(n, 0, 10**9))
for _ in range(q):
    print(*random_interval(0, n, strict=True))
