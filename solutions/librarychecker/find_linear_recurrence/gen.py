from cplib.generate import random_array, size

n = size(0, 10_000)
print(n)
print(*random_array(n, 0, 998244352))
