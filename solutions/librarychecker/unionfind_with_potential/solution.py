from cplib.weighted_dsu import WeightedDSU

n, q = map(int, input().split())
known = WeightedDSU(n, 998244353)
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        print(int(known.relate(query[1], query[2], query[3])))
    else:
        difference = known.difference(query[1], query[2])
        print(-1 if difference is None else difference)
