import random

from cplib.generate import random_array

n = random.randint(1, 8)
flights = [(random.randint(1, city - 1), city) for city in range(2, n + 1)]  # reach every city
flights += [random_array(2, 1, n) for _ in range(random.randint(1, 12))]
print(n, len(flights))
for a, b in flights:
    print(a, b, random.randint(1, 20))
