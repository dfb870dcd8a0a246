from cplib.generate import random_int, size

print(random_int(1, 10 ** size(1, 9)))
