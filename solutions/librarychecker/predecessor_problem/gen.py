import random

from cplib.generate import random_array, random_string, size

n, q = size(1, 10**7), size(1, 10**6)
print(n, q)
print((random_string(min(n, 10**5), "01") * 100)[:n])  # repeated, to save time
for k in random_array(q, 0, n - 1):
    print(random.randint(0, 4), k)
