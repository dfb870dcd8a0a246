from cplib.generate import random_array

lengths = random_array(2, 1, 40)
print(*lengths)
for length in lengths:
    print(*random_array(length, 0, 998244352))
