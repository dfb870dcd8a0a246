from cplib.primes import is_prime

for _ in range(int(input())):
    print("Yes" if is_prime(int(input())) else "No")
