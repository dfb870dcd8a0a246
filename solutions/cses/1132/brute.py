def farthest(node, previous):
    onward = [a + b - node for a, b in edges if node in (a, b)]
    return max((1 + farthest(other, node) for other in onward if other != previous), default=0)


n = int(input())
edges = [tuple(map(int, input().split())) for _ in range(n - 1)]
print(*(farthest(node, 0) for node in range(1, n + 1)))
