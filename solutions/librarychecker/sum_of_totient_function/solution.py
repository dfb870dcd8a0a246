from math import isqrt

from cplib.sieve import totients

MOD = 998244353
n = int(input())
small = totients(isqrt(n) * 20 + 1)
for i in range(1, len(small)):
    small[i] = (small[i] + small[i - 1]) % MOD

large = [0] * (n // len(small) + 2)  # large[k] is the sum up to n // k
for k in range(len(large) - 1, 0, -1):
    top = n // k
    root = isqrt(top)
    total = top * (top + 1) // 2 % MOD
    for d in range(2, root + 1):
        total -= large[k * d] if k * d < len(large) else small[top // d]
    for quotient in range(1, top // (root + 1) + 1):
        total = (total - (top // quotient - top // (quotient + 1)) * small[quotient]) % MOD
    large[k] = total % MOD
print(large[1])
