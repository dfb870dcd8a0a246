from cplib.generate import random_tree, size

n = size(1, 200_000)
print(n)
for edge in random_tree(n):
    print(*edge)
