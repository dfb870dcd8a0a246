import sys

sys.set_int_max_str_digits(0)
product = 1
for i in range(1, int(input()) + 1):
    product *= i
print(sum(map(int, str(product))))
