"""The expected number of draws to collect n coupons, modulo a prime."""

MOD = 998244353
n = int(input())
expected = 0
for missing in range(1, n + 1):
    expected = (expected + n * pow(missing, MOD - 2, MOD)) % MOD
print(expected)
