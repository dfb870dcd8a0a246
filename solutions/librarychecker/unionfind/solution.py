from cplib.dsu import DSU

n, q = map(int, input().split())
sets = DSU(n)
for _ in range(q):
    kind, u, v = map(int, input().split())
    if kind == 0:
        sets.union(u, v)
    else:
        print(int(sets.same(u, v)))
