import random

from cplib.generate import random_array, random_int, size

LARGEST = 998244352
q = size(1, 500_000)
print(q)
length = 0
for x in random_array(q, 0, LARGEST):
    kind = random.choice([0, 0, 1, 2] if length else [0, 2])
    if kind == 0:
        print(0, random_int(1, LARGEST), x)
        length += 1
    elif kind == 1:
        print(1)
        length -= 1
    else:
        print(2, x)
