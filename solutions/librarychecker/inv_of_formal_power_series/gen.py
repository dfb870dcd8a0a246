from cplib.generate import random_array, random_int, size

n = size(1, 500_000)
print(n)
print(random_int(1, 998244352), *random_array(n - 1, 0, 998244352))
