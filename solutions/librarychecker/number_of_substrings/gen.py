import random

from cplib.generate import random_string

print(random_string(random.randint(1, 40), "abc"[: random.randint(1, 3)]))
