from cplib.heavy_light import HeavyLight

n, q = map(int, input().split())
neighbours = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)

tree = HeavyLight(neighbours)
for _ in range(q):
    s, t, k = map(int, input().split())
    print(tree.jump(s, t, k))
