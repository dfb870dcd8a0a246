from cplib.lowlink import two_edge_components

n, m = map(int, input().split())
neighbours = [[] for _ in range(n)]
for _ in range(m):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)

components = two_edge_components(neighbours)
print(len(components))
for component in components:
    print(len(component), *component)
