from cplib.generate import random_array, size

d = size(1, 100_000)
print(d, size(0, 10**18))
for _ in range(2):
    print(*random_array(d, 0, 998244352))
