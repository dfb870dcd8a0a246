import random

cases = random.randint(1, 5)
print(cases)
for _ in range(cases):
    print(random.randint(1, 12), random.randint(1, 12))
