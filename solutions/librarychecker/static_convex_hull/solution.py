from cplib.convex_hull import convex_hull

for _ in range(int(input())):
    points = []
    for _ in range(int(input())):
        x, y = map(int, input().split())
        points.append((x, y))
    hull = convex_hull(points)
    print(len(hull))
    for x, y in hull:
        print(x, y)
