"""Workloads for the data structures."""

import atcoder.dsu
import atcoder.fenwicktree
import atcoder.segtree
import sortedcontainers
from workload import N, numbers, pairs, ranges, rival

from cplib.dsu import DSU
from cplib.fenwick import FenwickTree
from cplib.generate import random_string
from cplib.prefix_sums import PrefixSums2D
from cplib.segment_tree import SegmentTree
from cplib.sorted_list import SortedList
from cplib.sparse_table import SparseTable
from cplib.trie import Trie


def race_dsu():
    """DSU"""
    steps = list(zip(pairs(2 * N), numbers(2 * N, N)))
    theirs = rival("data_structures.DisjointSetUnion").DisjointSetUnion

    def solve(make, union, size):
        sets, total = make(N), 0
        for (a, b), c in steps:
            union(sets, a, b)
            total += size(sets, c)
        return total

    acl = atcoder.dsu.DSU
    return {
        "cplib": lambda: solve(DSU, DSU.union, DSU.size),
        "atcoder": lambda: solve(acl, acl.merge, acl.size),
        "pyrival": lambda: solve(theirs, theirs.union, theirs.set_size),
    }


def update_and_query(steps, update, query):
    total = 0
    for (left, right), value in steps:
        if value & 1:
            update(left, value)
        else:
            total ^= query(left, right)
    return total


def race_fenwick():
    """Fenwick tree"""
    steps = list(zip(ranges(), numbers()))
    theirs = rival("data_structures.FenwickTree").FenwickTree

    def solve(tree):
        return update_and_query(steps, tree.add, tree.sum)

    def pyrival():
        tree = theirs([0] * N)
        return update_and_query(steps, tree.update, lambda a, b: tree.query(b) - tree.query(a))

    return {
        "cplib": lambda: solve(FenwickTree(N)),
        "atcoder": lambda: solve(atcoder.fenwicktree.FenwickTree(N)),
        "pyrival": pyrival,
    }


def race_segment_tree():
    """segment tree"""
    values, steps = numbers(), list(zip(ranges(), numbers()))
    theirs = rival("data_structures.SegmentTree").SegmentTree

    def solve(tree, update, query):
        return update_and_query(steps, getattr(tree, update), getattr(tree, query))

    return {
        "cplib": lambda: solve(SegmentTree(values, max, 0), "set", "query"),
        "atcoder": lambda: solve(atcoder.segtree.SegTree(max, 0, values), "set", "prod"),
        "pyrival": lambda: solve(theirs(values, 0, max), "__setitem__", "query"),
    }


def race_sparse_table():
    """sparse table"""
    values, queries = numbers(), ranges()
    theirs = rival("data_structures.RangeQuery").RangeQuery

    def solve(make):
        table = make(values, min)
        return [table.query(left, right) for left, right in queries]

    return {"cplib": lambda: solve(SparseTable), "pyrival": lambda: solve(theirs)}


def race_sorted_list():
    """sorted list"""
    values = numbers()
    theirs = rival("data_structures.SortedList").SortedList

    def solve(make):
        items, total = make(), 0
        for i, value in enumerate(values):
            items.add(value)
            if i % 4 == 0:
                total += items.bisect_left(value ^ 12345678) + items[value % len(items)]
            elif i % 4 == 1:
                items.discard(values[i // 2])
            elif i % 8 == 2:
                total += items.pop(value % len(items))
        return total

    return {
        "cplib": lambda: solve(SortedList),
        "pyrival": lambda: solve(theirs),
        "sortedcontainers": lambda: solve(sortedcontainers.SortedList),
    }


def race_trie():
    """trie"""
    words = [random_string(length + 1) for length in numbers(N // 2, 9)]
    theirs = rival("data_structures.Trie").Trie

    def solve(make):
        trie = make()
        for word in words[::2]:
            trie.add(word)
        return sum(word in trie for word in words)

    return {"cplib": lambda: solve(Trie), "pyrival": lambda: solve(theirs)}


def race_prefix_sums():
    """2D prefix sums"""
    grid = [numbers(700) for _ in range(700)]
    theirs = rival("misc.cumsum2d").cumsum2d
    boxes = list(zip(ranges(N, 700), ranges(N, 700)))

    def solve(query):
        return [query(top, left, bottom, right) for (top, bottom), (left, right) in boxes]

    return {"cplib": lambda: solve(PrefixSums2D(grid).sum), "pyrival": lambda: solve(theirs(grid))}
