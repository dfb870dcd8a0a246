from cplib.generate import random_array, size

lengths = size(1, 2**19), size(1, 2**19)
print(*lengths)
for length in lengths:
    print(*random_array(length, 0, 10**9 + 6))
