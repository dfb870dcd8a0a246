"""The number of rooms on a map."""

n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]


def fill(i, j):
    grid[i][j] = "#"
    for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
        if 0 <= a < n and 0 <= b < m and grid[a][b] == ".":
            fill(a, b)


rooms = 0
for i in range(n):
    for j in range(m):
        if grid[i][j] == ".":
            fill(i, j)
            rooms += 1
print(rooms)
