from cplib.primes import factorize

for _ in range(int(input())):
    factors = factorize(int(input()))
    print(len(factors), *factors)
