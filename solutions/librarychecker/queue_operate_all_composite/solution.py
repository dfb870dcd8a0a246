from cplib.fold_queue import FoldQueue

MOD = 998244353


def then(f, g):
    return g[0] * f[0] % MOD, (g[0] * f[1] + g[1]) % MOD


functions = FoldQueue(then, (1, 0))
for _ in range(int(input())):
    query = list(map(int, input().split()))
    if query[0] == 0:
        functions.append((query[1], query[2]))
    elif query[0] == 1:
        functions.popleft()
    else:
        a, b = functions.fold()
        print((a * query[1] + b) % MOD)
