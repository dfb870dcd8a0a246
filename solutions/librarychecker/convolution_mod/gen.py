from cplib.generate import random_array, size

n, m = size(1, 2**19), size(1, 2**19)
print(n, m)
print(*random_array(n, 0, 998244352))
print(*random_array(m, 0, 998244352))
