from cplib.trails import find_cycle

n, m = map(int, input().split())
edges = []
for _ in range(m):
    u, v = map(int, input().split())
    edges.append((u, v))

cycle = find_cycle(n, edges, directed=True)
if cycle is None:
    print(-1)
else:
    _, indices = cycle
    print(len(indices))
    for index in indices:
        print(index)
