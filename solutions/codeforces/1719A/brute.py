from functools import lru_cache


@lru_cache(maxsize=None)
def wins(up, right):
    moves = [(up - step, right) for step in range(1, up + 1, 2)]
    moves += [(up, right - step) for step in range(1, right + 1, 2)]
    return any(not wins(*move) for move in moves)


for _ in range(int(input())):
    n, m = map(int, input().split())
    print("Burenka" if wins(n - 1, m - 1) else "Tonya")
