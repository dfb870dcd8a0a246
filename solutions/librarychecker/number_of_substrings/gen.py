from cplib.generate import random_string, size

print(random_string(size(1, 5 * 10**5)))
