from cplib.fenwick import FenwickTree
from cplib.tree import euler_tour

n, q = map(int, input().split())
values = list(map(int, input().split()))
children = [[] for _ in range(n)]
for child, parent in enumerate(map(int, input().split()), 1):
    children[parent].append(child)

start, end = euler_tour(children)
in_preorder = [0] * n
for u in range(n):
    in_preorder[start[u]] = values[u]
sums = FenwickTree(in_preorder)
for _ in range(q):
    query = list(map(int, input().split()))
    u = query[1]
    if query[0] == 0:
        sums.add(start[u], query[2])
    else:
        print(sums.sum(start[u], end[u]))
