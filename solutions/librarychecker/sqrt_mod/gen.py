import random

from cplib.generate import random_array, size
from cplib.primes import is_prime

cases, largest = size(1, 100_000), size(2, 10**9)
primes = [p for p in [*range(max(2, largest - 999), largest + 1), 998244353] if is_prime(p)]
print(cases)
for i in random_array(cases, 0, len(primes) - 1):
    print(random.randint(0, primes[i] - 1), primes[i])
