n, q = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(q):
    kind, a, b = map(int, input().split())
    if kind == 1:
        values[a - 1] = b
    else:
        print(sum(values[a - 1 : b]))
