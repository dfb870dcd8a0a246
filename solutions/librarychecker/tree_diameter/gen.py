from cplib.generate import random_int, random_tree, size

n = size(1, 500_000)
print(n)
for edge in random_tree(n):
    print(*edge, random_int(1, 10**9))
