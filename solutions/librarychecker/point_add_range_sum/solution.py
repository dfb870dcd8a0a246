from cplib.fenwick import FenwickTree

n, q = map(int, input().split())
tree = FenwickTree(list(map(int, input().split())))
for _ in range(q):
    kind, a, b = map(int, input().split())
    if kind == 0:
        tree.add(a, b)
    else:
        print(tree.sum(a, b))
