from cplib.generate import random_graph, random_int, size

n = size(2, 10**5, small=6)
m = size(1, min(2 * 10**5, n * (n - 1) // 2), small=10)
print(n, m)
for a, b in random_graph(n, m, first=1):
    print(a, b, random_int(1, 10**9))
