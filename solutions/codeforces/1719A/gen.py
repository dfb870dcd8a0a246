from cplib.generate import size

cases = size(1, 10**4, small=5)
print(cases)
for _ in range(cases):
    print(size(1, 10**9, small=30), size(1, 10**9, small=30))
