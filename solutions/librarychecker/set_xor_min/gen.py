import random

from cplib.generate import random_array, size

q = size(1, 500_000)
print(q)
members = set()
for x in random_array(q, 0, 2**30 - 1):
    kind = random.randint(0, 2 if members else 1)
    print(kind, x)
    if kind == 0:
        members.add(str(x))  # as text, since the ints may be crafted to collide
    elif kind == 1:
        members.discard(str(x))
