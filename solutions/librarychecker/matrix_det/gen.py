from cplib.generate import random_array, size

n = size(1, 500)
print(n)
for _ in range(n):
    print(*random_array(n, 0, 998244352))
