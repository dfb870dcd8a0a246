from cplib.generate import size

print(size(1, 10**10))
