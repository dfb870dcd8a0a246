"""Workloads for the ready-made lazy trees.

ac-library-python's tree gets its fastest form: a pair is packed into one int, not a tuple.
"""

from operator import add

from atcoder.lazysegtree import LazySegTree
from workload import N, numbers, ranges, rival

from cplib.lazy_segment_tree import LazySegmentTree
from cplib.range_add import RangeAddMax, RangeAddSum
from cplib.range_affine import RangeAffineMin, RangeAffineSum

MOD = 998244353
SHIFT = 30
LOW = (1 << SHIFT) - 1


def mixed_steps(below):
    """Return a function that does the same random updates and queries on any tree."""
    steps = list(zip(ranges(), numbers(below=2), numbers(below=below)))

    def solve(tree, update, query):
        total = 0
        for (left, right), is_update, value in steps:
            if is_update:
                update(tree, left, right, value)
            else:
                total ^= query(tree, left, right)
        return total

    return solve


def packed_sum(tree, left, right):
    return tree.prod(left, right) >> SHIFT


def with_lengths(values):
    return [value << SHIFT | 1 for value in values]


def race_lazy_segment_tree():
    """lazy segment tree, any operation"""
    values, solve = numbers(), mixed_steps(1000)
    ours, acl = LazySegmentTree, LazySegTree
    return {
        "cplib": lambda: solve(ours(values, max, 0, add, add, 0), ours.apply, ours.query),
        "atcoder": lambda: solve(acl(max, 0, add, add, 0, values), acl.apply, acl.prod),
    }


def race_add_max():
    """ready-made tree: add, max"""
    values, solve = numbers(), mixed_steps(1000)
    ours, acl = RangeAddMax, LazySegTree
    theirs = rival("data_structures.LazySegmentTree").LazySegmentTree
    return {
        "cplib": lambda: solve(ours(values), ours.add, ours.query),
        "atcoder": lambda: solve(acl(max, 0, add, add, 0, values), acl.apply, acl.prod),
        "pyrival": lambda: solve(theirs(values, 0, max), theirs.add, theirs.query),
    }


def race_add_sum():
    """ready-made tree: add, sum"""
    values, solve = numbers(below=1000), mixed_steps(1000)

    def act(delta, node):
        return node + (delta * (node & (2**18 - 1)) << 18)  # a narrow length lets the sum fit

    def acl():
        tree = LazySegTree(add, 0, act, add, 0, [value << 18 | 1 for value in values])
        return solve(tree, LazySegTree.apply, lambda tree, *span: tree.prod(*span) >> 18)

    ours = RangeAddSum
    return {"cplib": lambda: solve(ours(values), ours.add, ours.query), "atcoder": acl}


def latest(new, old):
    return old if new < 0 else new


def race_assign_min():
    """ready-made tree: assign, min"""
    values, solve = numbers(), mixed_steps(10**9)
    ours, acl = RangeAffineMin, LazySegTree
    return {
        "cplib": lambda: solve(ours(values), ours.assign, ours.query),
        "atcoder": lambda: solve(acl(min, 10**9, latest, latest, -1, values), acl.apply, acl.prod),
    }


def race_assign_sum():
    """ready-made tree: assign, sum"""
    values, solve = numbers(below=1000), mixed_steps(1000)

    def act(value, node):
        return node if value < 0 else value * (node & LOW) << SHIFT | node & LOW

    def acl():
        tree = LazySegTree(add, 0, act, latest, -1, with_lengths(values))
        return solve(tree, LazySegTree.apply, packed_sum)

    ours = RangeAffineSum
    return {"cplib": lambda: solve(ours(values), ours.assign, ours.query), "atcoder": acl}


def race_affine_sum():
    """ready-made tree: affine, sum modulo a prime"""
    values, solve = numbers(N, MOD), mixed_steps(MOD << SHIFT)

    def join(x, y):
        return (x + y) % (MOD << SHIFT)

    def act(update, node):
        total = (update >> SHIFT) * (node >> SHIFT) + (update & LOW) * (node & LOW)
        return total % MOD << SHIFT | node & LOW

    def compose(new, old):
        factor = new >> SHIFT
        return factor * (old >> SHIFT) % MOD << SHIFT | (factor * (old & LOW) + (new & LOW)) % MOD

    def affine(tree, left, right, update):
        tree.affine(left, right, update >> SHIFT, update & LOW)

    def acl():
        tree = LazySegTree(join, 0, act, compose, 1 << SHIFT, with_lengths(values))
        return solve(tree, LazySegTree.apply, packed_sum)

    ours = RangeAffineSum
    return {"cplib": lambda: solve(ours(values, MOD), affine, ours.query), "atcoder": acl}
