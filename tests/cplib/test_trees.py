"""Tree algorithms against walking the tree."""

from itertools import product
from random import randrange

import pytest

from cplib.generate import random_tree
from cplib.heavy_light import HeavyLight
from cplib.lca import LCA
from cplib.tree import reroot, root_tree


def make_tree(n, reach=None):
    tree = [[] for _ in range(n)]
    for u, v in random_tree(n, reach=reach):
        tree[u].append(v)
        tree[v].append(u)
    return tree


def trees():
    for n, reach, _ in product([1, 2, 3, 4, 9, 17], [1, 3, None], range(4)):
        yield make_tree(n, reach), randrange(n)


def routes(tree, root):
    """Map each vertex to the path from the root to it."""
    found = {root: [root]}
    for _ in tree:
        found = {v: [*found[u], v] for u in found for v in tree[u]} | found
    return found


def test_root_tree():
    for tree, root in trees():
        order, parent = root_tree(tree, root)
        route = routes(tree, root)
        assert parent == [[-1, *route[u]][-2] for u in range(len(tree))]
        for i, u in enumerate(order):
            below = {v for v in route if u in route[v]}
            assert set(order[i : i + len(below)]) == below


@pytest.mark.parametrize("graph", [[[1, 2], [0, 2], [0, 1]], [[1], [0], []], [[1, 1], [0, 0], []]])
def test_root_tree_refuses_other_graphs(graph):
    with pytest.raises(ValueError, match="not a tree"):
        root_tree(graph)


def test_lca_and_heavy_light():
    def vertices(*ranges):
        return sorted(layout.place.index(i) for left, right in ranges for i in range(left, right))

    for tree, root in trees():
        ancestors, layout, route = LCA(tree, root), HeavyLight(tree, root), routes(tree, root)
        for u, v in product(route, repeat=2):
            top = [w for w in route[u] if w in route[v]][-1]
            between = set(route[u]) ^ set(route[v])
            assert ancestors.lca(u, v) == layout.lca(u, v) == top
            assert ancestors.distance(u, v) == len(between)
            assert vertices(*layout.path(u, v)) == sorted(between | {top})
            assert vertices(*layout.path(u, v, edges=True)) == sorted(between)
        for u in route:
            assert vertices(layout.subtree(u)) == sorted(v for v in route if u in route[v])


def test_reroot():
    # The value is the whole rooted tree, so nothing can go missing or be counted twice.
    def lift(value, child, parent):
        return ((child, parent, value),)

    def merge(a, b):
        return tuple(sorted(a + b))

    def shape(u, above):
        return tuple(sorted((v, u, shape(v, u)) for v in tree[u] if v != above))

    for tree, _ in trees():
        assert reroot(tree, merge, (), lift) == [shape(u, -1) for u in range(len(tree))]


@pytest.mark.parametrize("reach", [1, 3, None])
def test_large_trees_need_no_recursion_and_few_ranges(reach):
    n = 4096
    tree = make_tree(n, reach)
    ancestors, layout = LCA(tree), HeavyLight(tree)
    assert max(len(layout.path(0, u)) for u in range(n)) <= 12
    assert reroot(tree, max, 0, lambda height, *_: height + 1)[0] == max(ancestors.depth)
