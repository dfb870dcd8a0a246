from cplib.lca import LCA

n, q = map(int, input().split())
neighbours = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    neighbours[a - 1].append(b - 1)
    neighbours[b - 1].append(a - 1)

tree = LCA(neighbours)
for _ in range(q):
    a, b = map(int, input().split())
    print(tree.distance(a - 1, b - 1))
