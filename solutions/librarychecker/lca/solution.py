from cplib.lca import LCA

n, q = map(int, input().split())
children = [[] for _ in range(n)]
for child, parent in enumerate(map(int, input().split()), 1):
    children[parent].append(child)

tree = LCA(children)
for _ in range(q):
    u, v = map(int, input().split())
    print(tree.lca(u, v))
