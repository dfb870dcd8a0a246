from cplib.generate import size

cases = size(1, 1000, small=20)
print(cases)
for _ in range(cases):
    print(size(2, 10**4))
