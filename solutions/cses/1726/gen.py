from cplib.generate import size

print(size(1, 100, small=8))
