"""cplib.generate: small and varied under `cp stress`, at full size and valid under `cp bench`."""

import random
import sys
from collections import Counter
from importlib import import_module
from itertools import accumulate, product

import pytest

from cplib.dsu import DSU

VALUE_SHAPES = ["all-equal", "all-lowest", "extreme", "anti-hash", "sorted", "reversed"]
TREE_SHAPES = ["path", "star", "caterpillar", "binary-tree"]
SHAPES = ["", "random", "many-tiny", *VALUE_SHAPES, *TREE_SHAPES]


@pytest.fixture
def load(monkeypatch, tmp_path):
    """Import the module afresh, as a run of gen.py does."""
    names = ["cplib._shapes", "cplib.generate"]
    for name in names:  # so that the usual modules come back after the test
        module = import_module(name)
        monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(name, module)

    def fresh(shape="", seed=1, **variables):
        variables = {"SHAPE": shape, "OFFERS": tmp_path / "offers", **variables}
        for name, value in variables.items():
            monkeypatch.setenv(f"CPKIT_{name}", str(value))
        monkeypatch.setattr(sys, "argv", ["gen.py", str(seed)])
        (tmp_path / "offers").write_text("")
        random.seed(seed)
        for name in names:
            del sys.modules[name]
        return import_module("cplib.generate")

    return fresh


def test_small_sizes_grow_with_the_seed_until_they_are_held_back(load):
    def largest(small=None, **options):
        g = load(**options)
        return max(g.size(1, 10**9, small) for _ in range(2000))

    assert [largest(seed=seed) for seed in (1, 160, 10**9, "x")] == [7, 17, 100, 7]
    assert largest(small=6, seed=1000) == 6
    assert largest(seed=1000, GROW_UNTIL=32) == 9


def test_after_a_small_size_values_often_collide_and_sometimes_span_the_range(load):
    g, arrays = load(), []
    for _ in range(200):
        g.size(1, 9)
        arrays.append(g.random_array(20, -(10**9), 10**9))
    assert 100 < sum(len(set(array)) < 20 for array in arrays) < 180
    assert {-1, 0, 10**9} < {value for array in arrays for value in array}


@pytest.mark.parametrize("shape", ["", "random", "many-tiny"])
@pytest.mark.parametrize("divisor", [1, 3])
def test_case_sizes_keep_every_bound(load, shape, divisor):
    g = load(shape, DIVISOR=divisor)
    for cases, low, high, total in product([1, 2, 50], [0, 1, 3], [3, 10], [3, 11, 40, None]):
        sizes = g.case_sizes(cases, low, high, total)
        assert 1 <= len(sizes) <= cases and sum(sizes) <= (total or cases * high)
        assert low <= min(sizes) <= max(sizes) <= high


def test_at_full_size_the_total_is_used_up(load):
    assert load("random").size(1, 10**18, small=5) == 10**18
    assert load("random").case_sizes(10**4, 1, 200000, 200000) == [200000]
    assert load("random").case_sizes(10**4, 1, 1000, 5000) == [1000] * 5
    assert load("many-tiny").case_sizes(10**4, 1, 200000, 200000) == [20] * 10**4
    assert load("random", DIVISOR=8).size(1, 800) == 100


@pytest.mark.parametrize("shape", ["", "random"])
def test_impossible_sizes_are_refused(load, shape):
    with pytest.raises(ValueError, match="from 3 to 2"):
        load(shape).size(3, 2)
    with pytest.raises(ValueError, match="sum of 4"):
        load(shape).case_sizes(5, 5, 9, 4)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_keeps_the_constraints(load, shape):
    g = load(shape)
    ranges = [(0, 0), (0, 1), (-9, -3), (-5000, 5000), (1, 10**9), (7, 10**30)]
    for n, (low, high) in product([0, 1, 6, 1000], ranges):
        g.size(1, 5)
        values = [*g.random_array(n, low, high), g.random_int(low, high)]
        assert len(values) == n + 1 and low <= min(values) <= max(values) <= high
        left, right = g.random_interval(low, high + 1, strict=True)
        assert low <= left < right <= high + 1
    for n in range(1, 9):
        assert sorted(g.random_permutation(n, 1)) == [*range(1, n + 1)]
        assert set(g.random_string(n, "ab")) <= {"a", "b"}
        assert all(1 <= p < v for v, p in zip(range(2, n + 1), g.random_parents(n, 1), strict=True))
        assert joins(n, tree := g.random_tree(n)) == len(tree) == n - 1
        assert max(degrees(g.random_tree(n, reach=1)), default=0) <= 2
        for m, connected in product(range(n * (n - 1) // 2 + 1), [False, True]):
            if m >= (n - 1) * connected:
                edges = g.random_graph(n, m, connected=connected)
                assert len(edges) == len({frozenset(e) for e in edges if e[0] != e[1]}) == m
                assert joins(n, edges) == n - 1 or not connected


def joins(n, edges):
    sets = DSU(n)
    return sum(sets.union(u, v) for u, v in edges)


def degrees(edges):
    return sorted(Counter(vertex for edge in edges for vertex in edge).values())


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ("path", [1, 1, 2, 2, 2, 2, 2]),
        ("star", [1, 1, 1, 1, 1, 1, 6]),
        ("caterpillar", [1, 1, 1, 1, 2, 3, 3]),
        ("binary-tree", [1, 1, 1, 1, 2, 3, 3]),
    ],
)
def test_trees_have_their_shapes(load, shape, expected):
    assert degrees(load(shape).random_tree(7)) == expected


def test_only_shapes_that_the_calls_can_take_are_offered(load, tmp_path):
    def offers(call):
        call(load("random"))
        return set((tmp_path / "offers").read_text().split())

    assert offers(lambda g: g.random_array(2, 1, 10**9)) == set()
    assert offers(lambda g: g.random_array(5000, 1, 10**9)) == set(VALUE_SHAPES)
    assert offers(lambda g: g.random_array(5000, 1, 100)) == set(VALUE_SHAPES) - {"anti-hash"}
    assert offers(lambda g: g.random_permutation(9)) == {"sorted", "reversed"}
    assert offers(lambda g: g.random_tree(9)) == set(TREE_SHAPES)
    assert offers(lambda g: g.random_tree(9, reach=2)) == {"path"}
    assert offers(lambda g: g.case_sizes(9, 1, 5)) == {"full-size"}


@pytest.mark.parametrize("container", [set, dict.fromkeys])
def test_crafted_keys_make_the_last_one_pass_hundreds_of_others(load, container):
    keys = load("anti-hash").random_array(6000, 1, 10**9)
    table = container(key for key in keys if key != keys[-1])
    slots = 8192  # of both tables, at this many keys
    taken = {key % slots for key in table}
    width = 10 if container is set else 1
    slot, perturbation, passed = keys[-1] % slots, keys[-1], 0
    while taken.issuperset(range(slot, min(slots, slot + width))):
        perturbation >>= 5
        slot, passed = (5 * slot + 1 + perturbation) % slots, passed + width
    assert passed > 900


@pytest.mark.parametrize("shape", ["", "random", *VALUE_SHAPES])
def test_values_that_must_differ_do_in_every_shape(load, shape):
    g = load(shape)
    for n, high in ((0, 0), (3, 3), (50, 50), (50, 10**18)):
        values = g.random_distinct(n, 1, high)
        assert len(set(values)) == n and all(1 <= value <= high for value in values)
    assert sorted(g.random_pairs(6, (-1, 0), (5, 7))) == [
        (x, y) for x in (-1, 0) for y in (5, 6, 7)
    ]
    assert [g.random_except(1, 2, other) for other in (1, 2)] == [2, 1]
    assert g.random_decimal(-0.015, -0.001, places=2) == "-0.01"
    with pytest.raises(ValueError, match="no 3 different"):
        g.random_distinct(3, 1, 2)


def test_a_side_is_tried_square_and_at_each_end(load):
    sides = [load(shape).side(1, 5000, 10**4) for shape in ("random", "tall", "wide")]
    assert sides == [100, 5000, 1]


@pytest.mark.parametrize("shape", ["", "random", *VALUE_SHAPES])
def test_intervals_words_and_grids_keep_their_promises(load, shape):
    g = load(shape)
    for n in (0, 1, 4, 8):
        ends = [end for interval in g.random_intervals(n, 1, 16) for end in interval]
        assert ends == sorted(set(ends) & set(range(1, 17))) and len(ends) == 2 * n
        words = g.random_words(n, 2, 3, "ab")
        assert len(set(words)) == n and all(len(word) in (2, 3) for word in words)
        text = g.random_text(n + 1)
        assert len(text) == n + 1 and text == " ".join(text.split())
    top, *inside, bottom = g.random_grid(4, 5, ".o", marks="ST", wall="#")
    assert top == bottom == "#####" and [row[::4] for row in inside] == ["##", "##"]
    assert ["".join(inside).count(mark) for mark in "ST"] == [1, 1]
    with pytest.raises(ValueError, match="no 9 different strings"):
        g.random_words(9, 1, 3, "ab")


@pytest.mark.parametrize("shape", ["", "random", "all-equal", "all-lowest"])
def test_a_polygon_is_strictly_convex_and_in_its_box(load, shape):
    g = load(shape)
    for n in (3, 4, 5, 12, 61):
        points = g.random_polygon(n, (-50, 50), (0, 100))
        assert len(points) == n and all(abs(x) <= 50 and 0 <= y <= 100 for x, y in points)
        for (a, b), (c, d) in zip(points, points[1:] + points[:1], strict=True):
            assert sum((c - a) * (y - b) > (d - b) * (x - a) for x, y in points) == n - 2
    with pytest.raises(ValueError, match="no convex polygon"):
        g.random_polygon(20, (0, 5), (0, 5))


@pytest.mark.parametrize("shape", SHAPES)
def test_coverings_matchings_brackets_and_matrices_keep_their_promises(load, shape):
    g = load(shape)
    for n in (1, 2, 7, 30):
        values = g.random_covering(n + 3, 5, 4 + n)
        assert len(values) == n + 3 and set(values) == set(range(5, 5 + n))
        pairs = g.random_matching(n, 1, 2 * n)
        assert sorted(end for pair in pairs for end in pair) == [*range(1, 2 * n + 1)]
        assert all(a < b for a, b in pairs)
        depths = [*accumulate(1 if c == "(" else -1 for c in g.random_brackets(2 * n + 1))]
        assert len(depths) == 2 * n and min(depths) == depths[-1] == 0
        matrix = g.random_symmetric(n, 1, 9, diagonal=0)
        assert matrix == [*map(list, zip(*matrix, strict=True))]
        assert [row.index(0) for row in matrix] == [*range(n)]
    assert {g.random_except(1, 5, 4, 1, 9, 2, 4) for _ in range(50)} <= {3, 5}
    with pytest.raises(ValueError, match="cannot have each"):
        g.random_covering(2, 1, 3)


@pytest.mark.parametrize("shape", SHAPES)
def test_directed_graphs_reach_what_they_promise(load, shape):
    def reached(start, edges):
        found = {start}
        for _ in edges:
            found |= {v for u, v in edges if u in found}
        return found

    g = load(shape)
    for n, m in ((1, 0), (2, 1), (6, 5), (6, 9), (6, 15)):
        every = set(range(1, n + 1))
        rooted, chain = (g.random_dag(n, m, 1, **{key: True}) for key in ("connected", "chain"))
        for dag in (rooted, chain, g.random_dag(n, m, first=1)):
            assert len(set(dag)) == m and all(u not in reached(v, dag) for u, v in dag)
        assert reached(1, rooted) == reached(1, chain) == every
        assert all(n in reached(v, chain) for v in every)
        assert reached(1, g.random_graph(n, m, 1, connected=True, directed=True)) == every
        ring = g.random_graph(n, m + (n > 1), 1, directed=True, ring=True)
        assert all(reached(v, ring) == every for v in every)
    assert any(u > v for u, v in g.random_dag(30, 100))
    with pytest.raises(ValueError, match="3 to 6 edges"):
        g.random_graph(3, 2, directed=True, ring=True)


def test_rows_share_a_total_evenly_or_not(load):
    assert load("random").row_sizes(5, 1, 7, total=16) == [3] * 5
    assert load("uneven").row_sizes(5, 1, 7, total=16) == [7, 6, 1, 1, 1]
    assert all(1 <= size <= 3 for size in load().row_sizes(5, 1, 7, total=16))


@pytest.mark.parametrize("shape", ["", *VALUE_SHAPES])
def test_without_ties_values_spread_and_no_shape_of_equal_ones_is_offered(load, tmp_path, shape):
    g = load(shape)
    g.avoid_ties()
    for _ in range(20):
        g.size(1, 9)
        assert len({*g.random_array(20, 1, 10**15), g.random_int(1, 10**15)}) == 21
    assert "all-equal" not in (tmp_path / "offers").read_text()


@pytest.mark.parametrize("shape", SHAPES)
def test_needed_letters_taken_values_and_totals_are_kept(load, shape):
    generate = load(shape)
    for n in (2, 3, 9):
        assert set(generate.random_string(n, "abc", needed="ac")) >= {"a", "c"}
        values = generate.random_distinct(n, 1, n + 3, taken=[2, 4, 5, 99])
        assert len(set(values)) == n and set(values) <= {*range(1, n + 4)} - {2, 4, 5}
        items = generate.random_array(n, 2, 15, total=20)
        assert len(items) == n and sum(items) <= 20 and 2 <= min(items) <= max(items) <= 15


@pytest.mark.parametrize("shape", SHAPES)
def test_parents_in_any_order_make_one_tree(load, shape):
    generate = load(shape)
    for n in (1, 2, 9):
        from_first = [0, *generate.random_parents(n, first=1, rising=False)]
        for parents in (from_first, generate.random_rooted(n, first=1, mark=0)):
            reached = [0]
            for vertex in reached:
                reached += [child for child, parent in enumerate(parents, 1) if parent == vertex]
            assert sorted(reached) == [*range(n + 1)] and parents.count(0) == 1


@pytest.mark.parametrize("shape", SHAPES)
def test_loops_and_repeats_make_room_for_more_edges(load, shape):
    generate = load(shape)
    every = {(u, v) for u in range(4) for v in range(u, 4)}
    assert {tuple(sorted(edge)) for edge in generate.random_graph(4, 10, loops=True)} == every
    edges = generate.random_graph(4, 30, connected=True, repeats=True)
    assert len(edges) == 30 and all(u != v for u, v in edges)
    assert {end for edge in edges for end in edge} == {0, 1, 2, 3}
    assert generate.random_graph(1, 2, loops=True, repeats=True) == [(0, 0), (0, 0)]
    with pytest.raises(ValueError, match="0 to 0 edges"):
        generate.random_graph(1, 2, repeats=True)
