"""For each item, how many earlier ones are larger."""

n = int(input())
a = list(map(int, input().split()))
print(*[sum(1 for j in range(i) if a[j] > a[i]) for i in range(n)])
