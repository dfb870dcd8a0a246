import random

print(random.randint(1, 120), random.randint(1, 60))
