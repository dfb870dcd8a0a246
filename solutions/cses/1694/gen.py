from cplib.generate import random_array, random_int, size

n, m = size(2, 500, small=7), size(1, 1000)
print(n, m)
for _ in range(m):
    print(*random_array(2, 1, n), random_int(1, 10**9))
