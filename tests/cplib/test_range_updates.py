"""The ready-made trees, and the other range structures, against plain lists."""

from collections import deque
from itertools import combinations_with_replacement, pairwise, product
from operator import add
from random import choice, randint, randrange

import pytest

from cplib.branchless import int_min
from cplib.fold_queue import FoldQueue
from cplib.generate import random_array, random_string
from cplib.mo import mo_answers, mo_order
from cplib.range_add import RangeAddMax, RangeAddMin, RangeAddSum
from cplib.range_affine import RangeAffineMax, RangeAffineMin, RangeAffineSum
from cplib.wavelet import WaveletMatrix


def sum_tree_modulo(mod):
    return lambda v: RangeAffineSum(v, mod), lambda v: sum(v) % mod, [0, 7, -1]


SIZES = [0, 1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 31]
TREES = {  # how to make one, what it computes, and the factors that it takes besides 1
    "add sum": (RangeAddSum, sum, []),
    "add min": (RangeAddMin, min, []),
    "add max": (RangeAddMax, max, []),
    "affine sum": (RangeAffineSum, sum, [0, 2, -1, -3]),
    **{f"affine sum mod {mod}": sum_tree_modulo(mod) for mod in (1, 1000, 998244353, 10**9 + 7)},
    "affine min": (RangeAffineMin, min, [0, 2, 3]),
    "affine max": (RangeAffineMax, max, [0, 2, 3]),
}


def ranges(n):
    return list(combinations_with_replacement(range(n + 1), 2))


def test_int_min_is_exact_round_the_ends_of_a_machine_word():
    edges = [sign * 2**bits + d for sign in (1, -1) for bits in (0, 62, 63, 64) for d in (-1, 0, 1)]
    assert all(int_min(a, b) == min(a, b) for a, b in product(edges, edges))


@pytest.mark.parametrize("kind", TREES)
@pytest.mark.parametrize("largest", [5, 2**64])
def test_ready_made_trees(each_runtime, kind, largest):
    make, fold, factors = TREES[kind]
    for n in [0, 1, 2, 3, 8, 15, 16, 17, 32, 33, 64, 100, 257]:
        values = random_array(n, -largest, largest)
        tree = make(iter(values))
        for _ in range(50):
            for left, right in [sorted(random_array(2, 0, n)) for _ in range(4)]:
                if left < right or "sum" in kind:
                    assert tree.query(left, right) == fold(values[left:right])
            if n:
                i = randrange(n)
                assert (tree.get(i), tree.query_all()) == (fold([values[i]]), fold(values))
            left, right = sorted(random_array(2, 0, n))
            factor, offset = choice([1, *factors]), randint(-largest, largest)
            values[left:right] = [factor * x + offset for x in values[left:right]]
            if factor == 1:
                tree.add(left, right, offset)
            elif factor == 0:
                tree.assign(left, right, offset)
            else:
                tree.affine(left, right, factor, offset)


@pytest.mark.parametrize("kind", TREES)
def test_ready_made_trees_refuse_a_bad_range(kind):
    tree = TREES[kind][0]([1, 2, 3])
    for left, right in [(-1, 2), (2, 1), (0, 4)]:
        with pytest.raises(AssertionError):
            tree.add(left, right, 1)
        with pytest.raises(AssertionError):
            tree.query(left, right)


@pytest.mark.parametrize(
    "call",
    [
        lambda: RangeAddMin([1]).query(1, 1),
        lambda: RangeAddMax([]).query_all(),
        lambda: RangeAffineMin([1]).query(0, 0),
        lambda: RangeAffineMax([1, 2]).affine(0, 2, -1, 0),
        lambda: WaveletMatrix([1, 2, 3]).kth_smallest(0, 2, 2),
        lambda: WaveletMatrix([1, 2, 3]).kth_smallest(1, 3, -1),
    ],
)
def test_a_question_with_no_answer_is_an_error(call):
    with pytest.raises(AssertionError):
        call()


@pytest.mark.parametrize("largest", [0, 3, 20])
def test_wavelet_matrix(largest):
    for n in [0, 1, 2, 3, 4, 5, 9, 32, 33, 64, 130]:
        values = random_array(n, -largest, largest)
        table = WaveletMatrix(values)
        for left, right in [(0, n), *(sorted(random_array(2, 0, n)) for _ in range(20))]:
            part = sorted(values[left:right])
            assert [table.kth_smallest(left, right, k) for k in range(len(part))] == part
            for limit in (-largest, largest + 1, randint(-largest, largest)):
                assert table.count_less(left, right, limit) == sum(x < limit for x in part)


@pytest.mark.parametrize("n", SIZES)
def test_mo_answers(n):
    window = set()

    def enter(i):
        assert i not in window
        window.add(i)

    queries = [choice(ranges(n)) for _ in range(3 * n)]
    answers = mo_answers(queries, enter, window.remove, lambda: sorted(window))
    assert answers == [list(range(*query)) for query in queries]


@pytest.mark.parametrize(("n", "q"), [(10**6, 100), (2500, 2500), (50, 2500)])
def test_mo_order_keeps_the_moves_short(n, q):
    queries = [sorted(random_array(2, 0, n)) for _ in range(q)]
    order = mo_order(queries)
    assert sorted(order) == list(range(q))
    moves = sum(abs(a - c) + abs(b - d) for (a, b), (c, d) in pairwise(queries[i] for i in order))
    assert moves < 1.2 * n * q**0.5


def test_fold_queue():
    queue, words = FoldQueue(add, ""), deque()
    for _ in range(500):
        if randrange(2):
            words.append(random_string(2))
            queue.append(words[-1])
        elif words:
            assert queue.popleft() == words.popleft()
        else:
            with pytest.raises(IndexError):
                queue.popleft()
        assert (queue.fold(), len(queue)) == ("".join(words), len(words))
