from cplib.generate import random_array

n, m = random_array(2, 1, 15)
print(n, m)
for count in (n, m):
    print(*random_array(count, 1, 12))
