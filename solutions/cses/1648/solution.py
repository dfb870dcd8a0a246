from cplib.fenwick import FenwickTree

n, q = map(int, input().split())
values = list(map(int, input().split()))
tree = FenwickTree(values)
for _ in range(q):
    kind, a, b = map(int, input().split())
    if kind == 1:
        tree.add(a - 1, b - values[a - 1])
        values[a - 1] = b
    else:
        print(tree.sum(a - 1, b))
