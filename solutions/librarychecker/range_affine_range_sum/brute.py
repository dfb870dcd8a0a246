n, q = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(q):
    kind, left, right, *update = map(int, input().split())
    if kind == 0:
        values[left:right] = [update[0] * x + update[1] for x in values[left:right]]
    else:
        print(sum(values[left:right]) % 998244353)
