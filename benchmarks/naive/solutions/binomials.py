"""Binomial coefficients modulo a prime, with an inverse for each query."""

MOD = 10**9 + 7
fact = [1] * (10**6 + 1)
for i in range(1, 10**6 + 1):
    fact[i] = fact[i - 1] * i % MOD
for _ in range(int(input())):
    a, b = map(int, input().split())
    print(fact[a] * pow(fact[b], MOD - 2, MOD) * pow(fact[a - b], MOD - 2, MOD) % MOD)
