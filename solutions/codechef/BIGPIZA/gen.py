import random

cases = random.randint(1, 20)
print(cases)
for _ in range(cases):
    print(random.randint(2, 400))
