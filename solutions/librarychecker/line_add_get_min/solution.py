from cplib.li_chao import LiChaoTree

n, q = map(int, input().split())
lines = LiChaoTree(-(10**9), 10**9 + 1)
for _ in range(n):
    slope, intercept = map(int, input().split())
    lines.add(slope, intercept)
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        lines.add(query[1], query[2])
    else:
        print(lines.minimum(query[1]))
