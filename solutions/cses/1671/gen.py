from cplib.generate import random_array, random_int, random_parents, size

n = size(1, 10**5)
m = size(max(1, n - 1), 2 * 10**5)
flights = list(zip(random_parents(n, first=1), range(2, n + 1)))  # these reach every city
flights += [random_array(2, 1, n) for _ in range(m - len(flights))]
print(n, m)
for a, b in flights:
    print(a, b, random_int(1, 10**9))
