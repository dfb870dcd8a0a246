from cplib.generate import random_array, size

q = size(1, 100_000)
print(q)
print(*random_array(q, 1, 10**18), sep="\n")
