from cplib.generate import random_array, size

n = size(1, 500_000)
print(n)
print(1, *random_array(n - 1, 0, 998244352))
