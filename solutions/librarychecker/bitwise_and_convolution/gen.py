from cplib.generate import random_array, size

bits = size(0, 20, small=6)
print(bits)
for _ in range(2):
    print(*random_array(2**bits, 0, 998244352))
