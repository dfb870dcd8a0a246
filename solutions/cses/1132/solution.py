from cplib.tree import reroot

n = int(input())
tree = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    tree[a - 1].append(b - 1)
    tree[b - 1].append(a - 1)

# The farthest distance from a node is the height of the tree rooted there.
print(*reroot(tree, max, 0, lambda height, child, parent: height + 1))
