from cplib.range_affine import RangeAffineSum

n, q = map(int, input().split())
tree = RangeAffineSum(list(map(int, input().split())), 998244353)
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        _, left, right, b, c = query
        tree.affine(left, right, b, c)
    else:
        _, left, right = query
        print(tree.query(left, right))
