"""The number of connected labelled graphs on n vertices."""

MOD = 998244353
n = int(input())
fact = [1] * (n + 1)
for i in range(1, n + 1):
    fact[i] = fact[i - 1] * i % MOD
inv = [pow(x, MOD - 2, MOD) for x in fact]


def choose(a, b):
    return fact[a] * inv[b] * inv[a - b] % MOD


graphs = [pow(2, i * (i - 1) // 2, MOD) for i in range(n + 1)]
connected = graphs[:]
for i in range(2, n + 1):
    for k in range(1, i):
        connected[i] -= choose(i - 1, k - 1) * connected[k] * graphs[i - k]
        connected[i] %= MOD
print(connected[n])
