import sys

sys.set_int_max_str_digits(0)
a, b = int(input()), int(input())
print(a * b)
