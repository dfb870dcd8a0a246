"""Tree algorithms against walking the tree."""

from itertools import chain, combinations_with_replacement, pairwise, product
from random import randrange

import pytest

from cplib.centroid import centroid_branches, centroid_tree
from cplib.diameter import diameter, weighted_diameter
from cplib.dsu import DSU
from cplib.generate import random_tree
from cplib.heavy_light import HeavyLight
from cplib.lca import LCA
from cplib.tree import euler_tour, reroot, root_tree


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


def test_ancestors_and_jumps():
    for tree, root in trees():
        layout, from_root = HeavyLight(tree, root), routes(tree, root)
        for u in range(len(tree)):
            upward = [*reversed(from_root[u]), -1, -1]
            assert [layout.ancestor(u, k) for k in range(len(upward))] == upward
            for v, route in routes(tree, u).items():
                assert layout.distance(u, v) == len(route) - 1
                assert [layout.jump(u, v, k) for k in range(len(route) + 2)] == [*route, -1, -1]


def test_euler_tour():
    for tree, root in trees():
        (start, end), from_root = euler_tour(tree, root), routes(tree, root)
        assert sorted(start) == list(range(len(tree)))
        for u, v in product(range(len(tree)), repeat=2):
            assert (start[u] <= start[v] < end[u]) == (u in from_root[v])


def test_diameters():
    for tree, _ in trees():
        n = len(tree)
        paths = [route for u in range(n) for route in routes(tree, u).values()]
        longest = diameter(tree)
        assert longest in paths and len(longest) == max(map(len, paths))
        edges = [(u, v, randrange(-4, 9)) for u in range(n) for v in tree[u] if u < v]
        weight = {frozenset((u, v)): w for u, v, w in edges}
        totals = [sum(weight[frozenset(edge)] for edge in pairwise(path)) for path in paths]
        total, heaviest = weighted_diameter(n, edges)
        assert total == totals[paths.index(heaviest)] == max(totals)


def test_weighted_diameter_refuses_every_graph_that_is_not_a_tree():
    pairs = list(combinations_with_replacement(range(4), 2))
    for m in (2, 3, 4):
        for edges in combinations_with_replacement(pairs, m):
            sets = DSU(4)
            if not all(sets.union(*edge) for edge in edges) or sets.count > 1:
                with pytest.raises(ValueError, match="not a tree"):
                    weighted_diameter(4, [(u, v, 1) for u, v in edges])


def test_centroid_decomposition():
    for tree, _ in trees():
        order, above = centroid_tree(tree)
        assert sorted(order) == list(range(len(tree)))
        parts = {frozenset(order): -1}  # those not yet split, and the centroid that made each
        for expected, found in zip(order, centroid_branches(tree), strict=True):
            centroid, branches, depth, parent = found
            part, route = frozenset([centroid, *chain(*branches)]), routes(tree, centroid)
            assert (centroid, above[centroid]) == (expected, parts.pop(part))
            assert (depth[centroid], parent[centroid]) == (0, -1)
            for branch in branches:
                assert 2 * len(branch) <= len(part)
                assert branch == sorted(branch, key=depth.__getitem__)
                for u in branch:
                    assert (depth[u], parent[u]) == (len(route[u]) - 1, route[u][-2])
                    assert route[u][1] == branch[0]
                parts[frozenset(branch)] = centroid
        assert not parts
