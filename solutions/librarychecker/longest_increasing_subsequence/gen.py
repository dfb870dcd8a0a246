from cplib.generate import random_array, size

n = size(1, 500_000)
print(n)
print(*random_array(n, 0, 10**9))
