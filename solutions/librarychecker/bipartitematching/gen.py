from cplib.generate import random_array, size

left, right, m = size(1, 100_000), size(1, 100_000), size(1, 200_000)
edges = dict.fromkeys(zip(random_array(m, 0, left - 1), random_array(m, 0, right - 1)))
print(left, right, len(edges))
for edge in edges:
    print(*edge)
