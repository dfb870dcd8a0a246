for _ in range(int(input())):
    n, divisor, factors = int(input()), 2, []
    while n > 1:
        if n % divisor:
            divisor += 1
        else:
            factors.append(divisor)
            n //= divisor
    print(len(factors), *factors)
