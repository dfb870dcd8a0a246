from cplib.gauss import determinant

n = int(input())
matrix = [list(map(int, input().split())) for _ in range(n)]
print(determinant(matrix, 998244353))
