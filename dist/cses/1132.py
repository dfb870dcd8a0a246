# CSES 1132: Tree Distances I
# https://cses.fi/problemset/task/1132
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import codecs
import io
import sys
from itertools import chain, repeat, starmap

# Helpers added by cpkit
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


write = sys.stdout.write


def read_blocks(stream):
    """Yield the lines of stdin, a list at a time, as soon as they arrive."""
    decoder = codecs.getincrementaldecoder(stream.encoding)(stream.errors)
    if sys.platform == "win32":
        decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
    pieces, data = [], True
    while data:
        data = stream.buffer.read1(8192)
        lines = decoder.decode(data, final=not data).split("\n")
        pieces.append(lines[0])
        if len(lines) > 1:
            lines[0] = "".join(pieces)
            pieces = [lines.pop()]
            yield lines
    if any(pieces):
        yield ["".join(pieces)]


at_end = starmap(input, repeat(()))  # The built-in, which raises EOFError.
input = chain(chain.from_iterable(read_blocks(sys.stdin)), at_end).__next__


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
        write(sep.join([str(value) for value in values]) + end)
    except Exception:
        print(*values, sep=sep, end=end)  # Fail as print does.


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
