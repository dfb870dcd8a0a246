n, m = map(int, input().split())
a, b = (list(map(int, input().split())) for _ in range(2))
terms = [sum(a[i] * b[k - i] for i in range(n) if 0 <= k - i < m) for k in range(n + m - 1)]
print(*(term % 998244353 for term in terms))
