from cplib.generate import random_tree, size

n = size(1, 2 * 10**5)
print(n)
for a, b in random_tree(n, first=1):
    print(a, b)
