import random

n, m = random.randint(2, 7), random.randint(1, 25)
print(n, m)
for _ in range(m):
    print(random.randint(1, n), random.randint(1, n), random.randint(1, 9))
