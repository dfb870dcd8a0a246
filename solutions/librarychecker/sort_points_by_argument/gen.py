from cplib.generate import random_array, size

n = size(1, 200_000)
print(n)
for point in zip(*(random_array(n, -(10**9), 10**9) for _ in range(2))):
    print(*point)
