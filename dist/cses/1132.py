# CSES 1132: Tree Distances I
# https://cses.fi/problemset/task/1132
# Bundled by cpkit.

import codecs
import io
import os
import sys
from itertools import chain, repeat, starmap

# Fast IO
write = sys.stdout.write


def read_blocks(stream):
    """Yield the lines of stdin, a list at a time, as soon as they arrive."""
    decoder = codecs.getincrementaldecoder(stream.encoding)(stream.errors)
    if sys.platform == "win32":
        decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
    may_wait = not os.path.isfile(stream.fileno())
    pieces, data = [], True
    while data:
        if may_wait:
            sys.stdout.flush()
        data = stream.buffer.read1(8192)
        pieces.append(decoder.decode(data, final=not data))
        if "\n" in pieces[-1]:
            lines = "".join(pieces).split("\n")
            pieces = [lines.pop()]
            yield lines
    if any(pieces):
        yield ["".join(pieces)]


# At the end of the input the built-in takes over, and raises EOFError.
at_end = starmap(input, repeat(()))
stdin_lines = chain(chain.from_iterable(read_blocks(sys.stdin)), at_end)
input = stdin_lines.__next__


def print_row(values, sep=" ", end="\n"):
    values = list(values)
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


# cplib/tree.py
def root_tree(tree, root=0):
    parent = [-1] * len(tree)
    order = []
    pending = [root]
    for _ in tree:
        if not pending:
            break
        u = pending.pop()
        order.append(u)
        for v in tree[u]:
            if v != parent[u]:
                parent[v] = u
                pending.append(v)
    if pending or parent[root] >= 0 or parent.count(-1) > 1:
        raise ValueError(
            "not a tree: there is a cycle, or a vertex that cannot be reached"
        )
    return order, parent


def reroot(
    tree,
    merge,
    identity,
    lift,
):
    order, parent = root_tree(tree)
    value = [identity] * len(tree)
    gift = [identity] * len(tree)
    earlier = [identity] * len(
        tree
    )  # the gifts of the siblings merged before this vertex
    for u in order[:0:-1]:
        above = parent[u]
        earlier[u] = value[above]
        gift[u] = lift(value[u], u, above)
        value[above] = merge(value[above], gift[u])
    later = [identity] * len(
        tree
    )  # the gifts of the parent and of the children passed so far
    for u in order[1:]:
        above = parent[u]
        later[u] = lift(merge(earlier[u], later[above]), above, u)
        later[above] = merge(later[above], gift[u])
        value[u] = merge(value[u], later[u])
    return value


# solution.py
n = int(input())
tree = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    tree[a - 1].append(b - 1)
    tree[b - 1].append(a - 1)

# The farthest distance from a node is the height of the tree rooted there.
print_row(reroot(tree, max, 0, lambda height, child, parent: height + 1))
