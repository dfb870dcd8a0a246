"""Rooting a tree, its Euler tour, and dynamic programming for every root at once.

A tree is given as adjacency lists, with each edge at both of its ends.
"""

from __future__ import annotations

from typing import Callable, Sequence, TypeVar

T = TypeVar("T")


def root_tree(tree: Sequence[Sequence[int]], root: int = 0) -> tuple[list[int], list[int]]:
    """Return the vertices in depth-first preorder, and each one's parent (-1 for the root).

    Going through the order backwards visits children first, with no recursion. Lists of
    children alone will do for the tree. Raises ValueError if it is not a tree.

    Time: O(n).

    >>> root_tree([[1], [0, 2], [1]], root=2)
    ([2, 1, 0], [1, 2, -1])
    """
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
        raise ValueError("not a tree: there is a cycle, or a vertex that cannot be reached")
    return order, parent


def euler_tour(tree: Sequence[Sequence[int]], root: int = 0) -> tuple[list[int], list[int]]:
    """Return lists `start` and `end`: u's subtree has the places in range(start[u], end[u]).

    Keep u's value at `start[u]` of a Fenwick or segment tree. The vertex u is an ancestor of v
    if start[u] <= start[v] < end[u].

    Time: O(n).

    >>> euler_tour([[1, 2], [0, 3], [0], [1]])
    ([0, 2, 1, 3], [4, 4, 2, 4])
    """
    order, parent = root_tree(tree, root)
    start = [0] * len(tree)
    size = [1] * len(tree)
    for place in range(len(tree) - 1, 0, -1):
        u = order[place]
        start[u] = place
        size[parent[u]] += size[u]
    return start, [start[u] + size[u] for u in range(len(tree))]


def reroot(
    tree: Sequence[Sequence[int]],
    merge: Callable[[T, T], T],
    identity: T,
    lift: Callable[[T, int, int], T],
) -> list[T]:
    """Return each vertex's value when the tree is rooted there.

    A vertex's value is the `merge` of what its children give it, so a leaf's is `identity`.
    A child with a given value gives its parent `lift(value, child, parent)`.

    Requires: `merge` is associative and commutative, and `identity` is neutral.
    Time: O(n) calls of each function.

    >>> reroot([[1], [0, 2], [1]], max, 0, lambda height, child, parent: height + 1)
    [2, 1, 2]
    """
    order, parent = root_tree(tree)
    value = [identity] * len(tree)
    gift = [identity] * len(tree)
    earlier = [identity] * len(tree)  # the gifts of the siblings merged before this vertex
    for u in order[:0:-1]:
        above = parent[u]
        earlier[u] = value[above]
        gift[u] = lift(value[u], u, above)
        value[above] = merge(value[above], gift[u])
    later = [identity] * len(tree)  # the gifts of the parent and of the children passed so far
    for u in order[1:]:
        above = parent[u]
        later[u] = lift(merge(earlier[u], later[above]), above, u)
        later[above] = merge(later[above], gift[u])
        value[u] = merge(value[u], later[u])
    return value
