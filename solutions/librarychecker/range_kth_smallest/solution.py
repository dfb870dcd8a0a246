from cplib.wavelet import WaveletMatrix

n, q = map(int, input().split())
table = WaveletMatrix(list(map(int, input().split())))
for _ in range(q):
    left, right, k = map(int, input().split())
    print(table.kth_smallest(left, right, k))
