"""Range structures against plain lists."""

from itertools import accumulate, combinations_with_replacement
from math import gcd
from operator import add
from random import choice, randint, randrange

import pytest

from cplib.fenwick import FenwickTree
from cplib.generate import random_array, random_string
from cplib.lazy_segment_tree import LazySegmentTree
from cplib.li_chao import LiChaoTree
from cplib.prefix_sums import PrefixSums2D
from cplib.segment_tree import SegmentTree
from cplib.sparse_table import SparseTable

SIZES = [0, 1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 31]


def ranges(n):
    return list(combinations_with_replacement(range(n + 1), 2))


@pytest.mark.parametrize("n", SIZES)
def test_fenwick_tree(n):
    values = random_array(n, 0, 3)
    tree = FenwickTree(iter(values))
    for _ in range(10):
        assert [tree.sum(*r) for r in ranges(n)] == [sum(values[a:b]) for a, b in ranges(n)]
        prefixes = [0, *accumulate(values)]
        for limit in range(sum(values) + 2):
            assert tree.search(limit) == sum(prefix <= limit for prefix in prefixes) - 1
        if n:
            i = randrange(n)
            delta = randint(-values[i], 3)
            tree.add(i, delta)
            values[i] += delta
    assert FenwickTree(n).tree == FenwickTree([0] * n).tree


def check_text_tree(tree, words):
    """Joining strings is not commutative, so any operand out of order shows."""
    n = len(words)
    for _ in range(3):
        left, right = choice(ranges(n))
        text = "".join(words[left:right])
        assert tree.query(left, right) == text
        # Each search has to see exactly the right text, not only one of the right length.
        assert tree.max_right(left, text.startswith) == right
        assert tree.min_left(right, text.endswith) == left
    assert [tree.get(i) for i in range(n)] == words
    assert tree.query_all() == "".join(words)


@pytest.mark.parametrize("n", SIZES)
def test_segment_tree(n):
    words = list(random_string(n))
    tree = SegmentTree(iter(words), add, "")
    for _ in range(100):
        check_text_tree(tree, words)
        if n:
            i = randrange(n)
            words[i] = random_string(randint(1, 2))
            tree.set(i, words[i])


@pytest.mark.parametrize("n", SIZES)
def test_lazy_segment_tree(n):
    # An update substitutes letters, and substitutions do not commute either.
    def act(update, text):
        assert text, "an update reached the identity"
        return text.translate(str.maketrans("abcd", update))

    words = list(random_string(n, "abcd"))
    tree = LazySegmentTree(iter(words), add, "", act, act, "abcd")
    for _ in range(100):
        for _ in range(3):
            left, right = choice(ranges(n))
            update = choice(["bacd", "bcda", "adcb", "aacd", "abcd"])
            tree.apply(left, right, update)
            words[left:right] = [act(update, word) for word in words[left:right]]
        check_text_tree(tree, words)
        if n:
            i = randrange(n)
            words[i] = random_string(2, "abcd")
            tree.set(i, words[i])


@pytest.mark.parametrize("n", SIZES)
@pytest.mark.parametrize("op", [min, max, gcd])
def test_sparse_table(n, op):
    values = [6 * x for x in random_array(n, 1, 20)]
    table = SparseTable(iter(values), op)
    for left, right in ranges(n):
        if left < right:
            assert table.query(left, right) == op(values[left], *values[left:right])
    with pytest.raises((AssertionError, IndexError)):
        table.query(0, n + 1)


@pytest.mark.parametrize(("rows", "columns"), [(0, 0), (2, 0), (1, 1), (1, 5), (5, 1), (4, 6)])
def test_prefix_sums_2d(rows, columns):
    grid = [random_array(columns, -9, 9) for _ in range(rows)]
    sums = PrefixSums2D(grid)
    for top, bottom in ranges(rows):
        for left, right in ranges(columns):
            expected = sum(sum(row[left:right]) for row in grid[top:bottom])
            assert sums.sum(top, left, bottom, right) == expected


@pytest.mark.parametrize(
    ("low", "high"), [(0, 1), (-1, 1), (-20, 21), (5, 37), (-(10**18), 10**18)]
)
def test_li_chao_tree(low, high):
    for _ in range(20):
        tree, lines = LiChaoTree(low, high), []
        for _ in range(20):
            lines.append((randint(-8, 8), randint(-9 * high, 9 * high)))
            tree.add(*lines[-1])
            for x in [low, high - 1, *random_array(8, low, high - 1)]:
                assert tree.minimum(x) == min(a * x + b for a, b in lines)


@pytest.mark.parametrize(
    "call",
    [
        lambda: FenwickTree(3).add(-1, 1),
        lambda: FenwickTree(3).add(3, 1),
        lambda: FenwickTree(3).sum(-1, 2),
        lambda: FenwickTree(3).sum(2, 1),
        lambda: FenwickTree(3).sum(0, 4),
        lambda: SegmentTree([1, 2, 3], add, 0).set(3, 1),
        lambda: SegmentTree([1, 2, 3], add, 0).get(-1),
        lambda: SegmentTree([1, 2, 3], add, 0).query(0, 4),
        lambda: LazySegmentTree([1, 2, 3], max, 0, add, add, 0).apply(1, 4, 1),
        lambda: LazySegmentTree([1, 2, 3], max, 0, add, add, 0).get(3),
        lambda: SparseTable([1, 2, 3], min).query(1, 1),
        lambda: PrefixSums2D([[1]]).sum(0, -1, 1, 1),
        lambda: LiChaoTree(0, 5).minimum(0),
    ],
)
def test_an_index_out_of_range_is_an_error(call):
    with pytest.raises((AssertionError, IndexError)):
        call()
