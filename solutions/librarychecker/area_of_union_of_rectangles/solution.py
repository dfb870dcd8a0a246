from cplib.lazy_segment_tree import LazySegmentTree
from cplib.sequences import compress

ONE = 1 << 30  # a value is the least count * ONE + the length that has it


def join(a, b):
    return a + b % ONE if a ^ b < ONE else min(a, b)


def plus(a, b):
    return a + b


n = int(input())
xs, ys = [], []
for _ in range(n):
    left, bottom, right, top = map(int, input().split())
    xs += left, right
    ys += bottom, top

rank, levels = compress(ys)
strips = [levels[i + 1] - levels[i] for i in range(len(levels) - 1)]
tree = LazySegmentTree(strips, join, ONE * ONE, plus, plus, 0)
area = x = 0
for event in sorted([xs[side] << 20 | side for side in range(2 * n)]):
    least, side = tree.query_all(), event % (1 << 20)
    area += (xs[side] - x) * (levels[-1] - levels[0] - (least if least < ONE else 0))
    x = xs[side]
    tree.apply(rank[side & -2], rank[side | 1], -ONE if side & 1 else ONE)
print(area)
