from cplib.max_flow import MaxFlow

n, m = map(int, input().split())
network = MaxFlow(n)
for _ in range(m):
    a, b, speed = map(int, input().split())
    network.add_edge(a - 1, b - 1, speed)
print(network.flow(0, n - 1))
