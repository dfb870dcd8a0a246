from cplib.generate import random_array, size

n, m = size(1, 2 * 10**5), size(1, 2 * 10**5)
print(n, m)
print(*random_array(n, 1, 10**9))
print(*random_array(m, 1, 10**9))
