from cplib.trails import euler_trail

for _ in range(int(input())):
    n, m = map(int, input().split())
    edges = []
    for _ in range(m):
        u, v = map(int, input().split())
        edges.append((u, v))
    trail = euler_trail(n, edges)
    if trail is None:
        print("No")
    else:
        vertices, indices = trail
        print("Yes")
        print(*vertices)
        print(*indices)
