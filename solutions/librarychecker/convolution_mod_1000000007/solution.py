from cplib.convolution import convolve_mod

input()
a = list(map(int, input().split()))
b = list(map(int, input().split()))
print(*convolve_mod(a, b, 10**9 + 7))
