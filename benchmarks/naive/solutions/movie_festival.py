"""The most films that can be watched whole."""

n = int(input())
films = []
for _ in range(n):
    start, end = map(int, input().split())
    films.append((end, start))
films.sort()
free = watched = 0
for end, start in films:
    if start >= free:
        free = end
        watched += 1
print(watched)
