from cplib.diameter import weighted_diameter

n = int(input())
edges = []
for _ in range(n - 1):
    a, b, weight = map(int, input().split())
    edges.append((a, b, weight))

total, path = weighted_diameter(n, edges)
print(total, len(path))
print(*path)
