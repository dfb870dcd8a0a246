import random

print(random.randint(1, 10 ** random.randint(1, 9)))
