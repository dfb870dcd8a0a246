from cplib.generate import random_int, size

q = size(1, 100, small=8)
print(q)
for _ in range(q):
    largest = 10 ** size(1, 9, small=4)  # the brute force divides by every number up to this
    print(random_int(1, largest) * random_int(1, largest))
