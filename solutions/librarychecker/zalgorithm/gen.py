from cplib.generate import random_string, size

print(random_string(size(1, 500_000)))
