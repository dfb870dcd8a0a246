from cplib.matching import bipartite_matching

left, right, m = map(int, input().split())
graph = [[] for _ in range(left)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)

partner = bipartite_matching(graph, right)
print(left - partner.count(-1))
for a, b in enumerate(partner):
    if b >= 0:
        print(a, b)
