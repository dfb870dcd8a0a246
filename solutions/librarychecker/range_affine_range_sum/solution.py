from cplib.lazy_segment_tree import LazySegmentTree

MOD = 998244353
# Pairs are packed into one int, which PyPy keeps unboxed: a value is (sum, length),
# and the update x -> b*x + c is (b, c).
SHIFT = 30
LOW = (1 << SHIFT) - 1


def join(x, y):
    return (x + y) % (MOD << SHIFT)


def act(update, value):
    length = value & LOW
    total = (update >> SHIFT) * (value >> SHIFT) + (update & LOW) * length
    return total % MOD << SHIFT | length


def compose(new, old):
    b = new >> SHIFT
    return b * (old >> SHIFT) % MOD << SHIFT | (b * (old & LOW) + (new & LOW)) % MOD


n, q = map(int, input().split())
values = [int(word) << SHIFT | 1 for word in input().split()]
tree = LazySegmentTree(values, join, 0, act, compose, 1 << SHIFT)
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        _, left, right, b, c = query
        tree.apply(left, right, b << SHIFT | c)
    else:
        _, left, right = query
        print(tree.query(left, right) >> SHIFT)
