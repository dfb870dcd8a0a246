from cplib.bitwise import xor_convolve

input()
a = list(map(int, input().split()))
b = list(map(int, input().split()))
print(*xor_convolve(a, b, 998244353))
