from cplib.scc import scc

n, m = map(int, input().split())
graph = [[] for _ in range(n)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)

components = scc(graph)
print(len(components))
for component in components:
    print(len(component), *component)
