import random

n, m = random.randint(1, 14), random.randint(1, 5)
print(n, m)
for _ in range(n):
    print(*(f"{random.choice('+-')} {random.randint(1, m)}" for _ in range(2)))
