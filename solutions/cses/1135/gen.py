from cplib.generate import random_array, random_tree, size

n, q = size(1, 2 * 10**5), size(1, 2 * 10**5)
print(n, q)
for a, b in random_tree(n, first=1):
    print(a, b)
for _ in range(q):
    print(*random_array(2, 1, n))
