from cplib.generate import random_interval, size

n = size(1, 500_000)
print(n)
for _ in range(n):
    left, right = random_interval(0, 10**9, strict=True)
    bottom, top = random_interval(0, 10**9, strict=True)
    print(left, bottom, right, top)
