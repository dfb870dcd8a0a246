from cplib.modular import discrete_log

for _ in range(int(input())):
    x, y, m = map(int, input().split())
    k = discrete_log(x, y, m)
    print(-1 if k is None else k)
