from cplib.range_add import RangeAddMin

n, q = map(int, input().split())
tree = RangeAddMin(list(map(int, input().split())))
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        tree.add(query[1], query[2], query[3])
    else:
        print(tree.query(query[1], query[2]))
