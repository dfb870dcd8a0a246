"""The number of ways to place n queens."""

n = int(input())
column, rising, falling = [False] * n, [False] * (2 * n), [False] * (2 * n)


def place(row):
    if row == n:
        return 1
    ways = 0
    for c in range(n):
        if not (column[c] or rising[row + c] or falling[row - c + n]):
            column[c] = rising[row + c] = falling[row - c + n] = True
            ways += place(row + 1)
            column[c] = rising[row + c] = falling[row - c + n] = False
    return ways


print(place(0))
