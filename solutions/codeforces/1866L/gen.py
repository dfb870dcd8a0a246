from cplib.generate import size

print(size(1, 10**9), size(1, 2000))
