from itertools import product

n, m = map(int, input().split())
wishes = [input().split() for _ in range(n)]
for pizza in product("+-", repeat=m):
    if all(pizza[int(a) - 1] == s or pizza[int(b) - 1] == t for s, a, t, b in wishes):
        print(*pizza)
        break
else:
    print("IMPOSSIBLE")
