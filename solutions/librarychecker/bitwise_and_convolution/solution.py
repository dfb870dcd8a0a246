from cplib.bitwise import and_convolve

input()
a = list(map(int, input().split()))
b = list(map(int, input().split()))
print(*and_convolve(a, b, 998244353))
