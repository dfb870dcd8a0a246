n, q = map(int, input().split())
edges = [set(map(int, input().split())) for _ in range(n - 1)]
for _ in range(q):
    a, b = map(int, input().split())
    reached, steps = {a}, 0
    while b not in reached:
        reached = reached.union(*(edge for edge in edges if edge & reached))
        steps += 1
    print(steps)
