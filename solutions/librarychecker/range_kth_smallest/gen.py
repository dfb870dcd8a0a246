from cplib.generate import random_array, random_int, random_interval, size

n, q = size(1, 200_000), size(1, 200_000)
print(n, q)
print(*random_array(n, 0, 10**9))
for _ in range(q):
    left, right = random_interval(0, n, strict=True)
    print(left, right, random_int(0, right - left - 1))
