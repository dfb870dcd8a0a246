from cplib.segment_tree import SegmentTree

MOD = 998244353
LOW = (1 << 30) - 1  # ax + b is a << 30 | b


def then(f, g):
    a = g >> 30
    return a * (f >> 30) % MOD << 30 | (a * (f & LOW) + (g & LOW)) % MOD


n, q = map(int, input().split())
functions = []
for _ in range(n):
    a, b = map(int, input().split())
    functions.append(a << 30 | b)

tree = SegmentTree(functions, then, 1 << 30)
for _ in range(q):
    kind, i, j, k = map(int, input().split())
    if kind == 0:
        tree.set(i, j << 30 | k)
    else:
        print(then(k, tree.query(i, j)))
