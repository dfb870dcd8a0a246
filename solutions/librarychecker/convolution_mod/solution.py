from cplib.convolution import convolve

input()
a = list(map(int, input().split()))
b = list(map(int, input().split()))
print(*convolve(a, b))
