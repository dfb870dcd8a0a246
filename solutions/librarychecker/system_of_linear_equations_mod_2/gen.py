import random

from cplib.generate import size

n, m = size(1, 4096), size(1, 4096)
print(n, m)
for length in [m] * n + [n]:
    print(format(random.randint(0, 2**length - 1), "b").zfill(length))
