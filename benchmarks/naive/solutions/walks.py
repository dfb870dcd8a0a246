"""The number of walks of length k in a graph, by powers of its matrix."""

MOD = 1000003
n, k = map(int, input().split())
matrix = [list(map(int, input().split())) for _ in range(n)]


def times(a, b):
    return [[sum(a[i][x] * b[x][j] for x in range(n)) % MOD for j in range(n)] for i in range(n)]


result = [[int(i == j) for j in range(n)] for i in range(n)]
while k:
    if k % 2:
        result = times(result, matrix)
    matrix = times(matrix, matrix)
    k //= 2
print(sum(map(sum, result)) % MOD)
