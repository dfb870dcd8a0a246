# CSES 1143: Hotel Queries
# https://cses.fi/problemset/task/1143
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import sys

# Helpers added by cpkit
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


write = sys.stdout.write


def print_row(values, sep=" ", end="\n"):
    values = values if type(values) is list else list(values)
    if len(values) < 2:
        write(str(values[0]) + end if values else end)
        return
    if len(values) > 1024:
        for i in range(0, len(values), 1024):
            print_row(values[i : i + 1024], sep, sep if i + 1024 < len(values) else end)
        return
    try:
        words, size = [], 0
        for value in values:
            words.append(str(value))
            size += len(words[-1])
            if size > 65536:
                break
        else:
            write(sep.join(words) + end)
            return
    except Exception:
        pass
    print(*values, sep=sep, end=end)  # Too long to copy, or about to fail.


# cplib/segment_tree.py
class SegmentTree:
    def __init__(self, values, op, identity):
        leaves = list(values)
        self.n = len(leaves)
        self.size = size = 1 << (self.n - 1).bit_length()
        self.op, self.identity = op, identity
        self.tree = tree = [identity] * (2 * size)
        tree[size : size + self.n] = leaves
        for node in range(size - 1, 0, -1):
            tree[node] = op(tree[2 * node], tree[2 * node + 1])

    def get(self, i):
        assert 0 <= i < self.n
        return self.tree[self.size + i]

    def set(self, i, value):
        assert 0 <= i < self.n
        tree, op = self.tree, self.op
        node = self.size + i
        tree[node] = value
        while node > 1:
            value = op(tree[node & -2], tree[node | 1])
            node >>= 1
            tree[node] = value

    def query(self, left, right):
        assert 0 <= left <= right <= self.n
        tree, op = self.tree, self.op
        head = tail = self.identity
        left += self.size
        right += self.size
        # Step from node to node, not from level to level, so that there is nothing to branch on.
        width = left & -left
        while left + width <= right:
            head = op(head, tree[left // width])
            left += width
            width = left & -left
        while left < right:
            width = right & -right
            right -= width
            tail = op(tree[right // width], tail)
        return op(head, tail)

    def query_all(self):
        return self.tree[1]

    def max_right(self, left, ok):
        assert 0 <= left <= self.n
        if left == self.n:
            return left
        tree, op, size = self.tree, self.op, self.size
        total, node = self.identity, size + left
        while True:
            node //= node & -node  # the largest node that starts here
            wider = op(total, tree[node])
            if not ok(wider):
                break
            total, node = wider, node + 1
            if node & (node - 1) == 0:
                return self.n
        while node < size:
            node *= 2
            wider = op(total, tree[node])
            if ok(wider):
                total, node = wider, node + 1
        return node - size

    def min_left(self, right, ok):
        assert 0 <= right <= self.n
        if right == 0:
            return 0
        tree, op, size = self.tree, self.op, self.size
        total, node = self.identity, size + right
        while True:
            node = node // (node & -node) - 1 or 1  # the largest node that ends here
            wider = op(tree[node], total)
            if not ok(wider):
                break
            total = wider
            if node & (node - 1) == 0:
                return 0
        while node < size:
            node = 2 * node + 1
            wider = op(tree[node], total)
            if ok(wider):
                total, node = wider, node - 1
        return node + 1 - size


# solution.py
def assign(rooms):
    # The first hotel that fits ends the longest prefix of hotels that do not.
    i = free.max_right(0, lambda most: most < rooms)
    if i == n:
        return 0
    free.set(i, free.get(i) - rooms)
    return i + 1


n, m = map(int, input().split())
free = SegmentTree(map(int, input().split()), max, 0)
print_row([assign(rooms) for rooms in map(int, input().split())])
