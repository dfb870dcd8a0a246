from cplib.lazy_segment_tree import LazySegmentTree

MOD = 998244353
LOW = (1 << 30) - 1  # the update x -> bx + c is b << 30 | c


def first(x, y):
    return y if x < 0 else x


def act(update, x):
    return ((update >> 30) * x + (update & LOW)) % MOD


def compose(new, old):
    return (new >> 30) * (old >> 30) % MOD << 30 | act(new, old & LOW)


n, q = map(int, input().split())
tree = LazySegmentTree(list(map(int, input().split())), first, -1, act, compose, 1 << 30)
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        _, left, right, b, c = query
        tree.apply(left, right, b << 30 | c)
    else:
        print(tree.get(query[1]))
