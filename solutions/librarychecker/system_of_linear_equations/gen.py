from cplib.generate import random_array, size

n, m = size(1, 500), size(1, 500)
print(n, m)
for _ in range(n):
    print(*random_array(m, 0, 998244352))
print(*random_array(n, 0, 998244352))
