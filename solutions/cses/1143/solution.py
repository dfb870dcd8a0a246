from cplib.segment_tree import SegmentTree


def assign(rooms):
    # The first hotel that fits ends the longest prefix of hotels that do not.
    i = free.max_right(0, lambda most: most < rooms)
    if i == n:
        return 0
    free.set(i, free.get(i) - rooms)
    return i + 1


n, m = map(int, input().split())
free = SegmentTree(map(int, input().split()), max, 0)
print(*[assign(rooms) for rooms in map(int, input().split())])
