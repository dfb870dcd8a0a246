from itertools import combinations

n, m = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]

costs = []
for chosen in combinations(roads, n - 1):
    reached = {1}
    for a, b, _ in chosen * n:
        if reached & {a, b}:
            reached |= {a, b}
    if len(reached) == n:
        costs.append(sum(cost for _, _, cost in chosen))
print(min(costs, default="IMPOSSIBLE"))
