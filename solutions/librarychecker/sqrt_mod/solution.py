from cplib.modular import sqrt_mod

for _ in range(int(input())):
    y, p = map(int, input().split())
    root = sqrt_mod(y, p)
    print(-1 if root is None else root)
