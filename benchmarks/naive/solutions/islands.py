"""The area of the largest of many small islands, each found with a short queue."""

n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
largest = 0
for i in range(n):
    for j in range(m):
        if grid[i][j] == "#":
            grid[i][j] = "."
            queue = [(i, j)]
            area = 0
            while queue:
                x, y = queue.pop(0)
                area += 1
                for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if 0 <= a < n and 0 <= b < m and grid[a][b] == "#":
                        grid[a][b] = "."
                        queue.append((a, b))
            largest = max(largest, area)
print(largest)
