from cplib.geometry import sort_by_angle

points = []
for _ in range(int(input())):
    x, y = map(int, input().split())
    points.append((x, y))
for x, y in sort_by_angle(points):
    print(x, y)
