"""Guarantees other than plain bounds: what a draft keeps to, and what it admits to not knowing."""

import re
from itertools import pairwise

import pytest

from bundler.generate.statement.reader import read_statement
from tests.generate.support import SHAPES, draft, is_connected, rows_of

ARRAY = "The first line has n (2 ≤ n ≤ 12). The next line has a_1, ..., a_n"
PAIRS = "The first line has n (3 ≤ n ≤ 12). Each of the next n lines has two integers"
NAMES = "one column of three is distinct"
GRID = "The first line has h and w (1 ≤ h, w ≤ 9). Each of the next h lines has w characters."
EDGES = "Each of the next {} lines has two integers u and v (1 ≤ u, v ≤ n)."


def is_convex(points):
    corners = zip(points, points[1:] + points[:1], points[2:] + points[:2], strict=True)
    return all((c - a) * (f - b) > (d - b) * (e - a) for (a, b), (c, d), (e, f) in corners)


def rises(values):
    return all(a < b for a, b in pairwise(values))


def is_symmetric(rows, diagonal):
    is_own_transpose = rows == [*map("".join, zip(*rows, strict=True))]
    return is_own_transpose and all(row[at] == diagonal for at, row in enumerate(rows))


def is_forest(edges):
    """Taking away leaves again and again leaves nothing of it."""
    for _ in list(edges):
        ends = [end for edge in edges for end in edge]
        edges = [edge for edge in edges if min(map(ends.count, edge)) > 1]
    return not edges


def is_maze(rows):
    lines = [row for [row] in rows[1:]]
    cells = "".join(lines)
    rim = lines[0] + lines[-1] + "".join(line[0] + line[-1] for line in lines)
    return cells.count("S") == cells.count("T") == 1 and set(rim) == {"#"}


# The sample, the statement, and what holds for the rows of every input.
KEPT = {
    "prime": (
        "7",
        "The only line has a prime p (p ≤ 30).",
        lambda rows: rows[0][0] in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29),
    ),
    "even": ("2/5 7", f"{ARRAY} (1 ≤ a_i ≤ 99). Also, n is even.", lambda rows: not rows[0][0] % 2),
    "multiple": (
        "2/5 70",
        f"{ARRAY} (1 ≤ a_i ≤ 99). Each a_i is divisible by 5.",
        lambda rows: all(a > 0 and a % 5 == 0 for a in rows[1]),
    ),
    "sum of items": (
        "2/5 7",
        f"{ARRAY} (1 ≤ a_i ≤ 99). The sum of a_i does not exceed 50.",
        lambda rows: sum(rows[1]) <= 50,
    ),
    "sum of items, written out": (
        "2/5 7",
        f"{ARRAY} (1 ≤ a_i ≤ 99). Here a_1 + a_2 + ... + a_n ≤ 50.",
        lambda rows: sum(rows[1]) <= 50,
    ),
    "items that add up to a value": (
        "2 12/5 7",
        """The first line has k and m (1 ≤ k ≤ 20, 1 ≤ m ≤ 30). The next line has k integers
        a_1, ..., a_k (2 ≤ a_i ≤ 30). The sum of all a_i is exactly m.""",
        lambda rows: sum(rows[1]) == rows[0][1] and min(rows[1]) >= 2,
    ),
    "items that add up to a number": (
        "3/0 30 70",
        f"{ARRAY} (0 ≤ a_i ≤ 100). These add up to 100.",
        lambda rows: sum(rows[1]) == 100 and len(rows[1]) == rows[0][0],
    ),
    "first item": (
        "3/0 7 2",
        f"{ARRAY} (0 ≤ a_i ≤ 99, a_1 = 0).",
        lambda rows: rows[1][0] == 0,
    ),
    "a bound with no name": (
        "2/15 70",
        f"{ARRAY}. Each weight is between 10 and 80.",
        lambda rows: all(10 <= a <= 80 for a in rows[1]),
    ),
    "permutation in other words": (
        "4/3 1 4 2",
        f"{ARRAY} (1 ≤ a_i ≤ n). Every seat is taken by exactly one guest.",
        lambda rows: sorted(rows[1]) == [*range(1, rows[0][0] + 1)],
    ),
    "order in other words": (
        "4/3 8 20 21",
        f"{ARRAY} (1 ≤ a_i ≤ 99). The calls must be listed in chronological order.",
        lambda rows: rises(rows[1]),
    ),
    "intervals": (
        "3/1 4/9 12/5 7",
        f"{PAIRS} l and r (1 ≤ l < r ≤ 30). No two lessons overlap.",
        lambda rows: rises([end for row in rows[1:] for end in row]),
    ),
    "polygon": (
        "3/0 0/4 0/0 3",
        f"{PAIRS} x and y (0 ≤ x, y ≤ 99), the corners of a convex polygon.",
        lambda rows: is_convex(rows[1:]),
    ),
    "values called i and j": (
        "3/1 2/3 1/1 2",
        f"{PAIRS} i and j (1 ≤ i, j ≤ n, i ≠ j).",
        lambda rows: all(i != j and max(i, j) <= rows[0][0] for i, j in rows[1:]),
    ),
    "maze": (
        "4 5/#####/#S..#/#.#T#/#####",
        f"{GRID} Each is # (rock), . (sand), S (start) or T (end). S and T appear exactly once.",
        is_maze,
    ),
    "words": (
        "1/left",
        "The first line has n (1 ≤ n ≤ 9). Each of the next n lines is 'left', 'right' or 'back'.",
        lambda rows: all(word in ("left", "right", "back") for [word] in rows[1:]),
    ),
    "distinct words": (
        "2/ab/abc",
        """The first line has n (1 ≤ n ≤ 300). Each of the next n lines has a string of lowercase
        letters. The strings are distinct. The sum of their lengths is at most 600.""",
        lambda rows: len({word for [word] in rows[1:]}) == rows[0][0],
    ),
    "one case in the sample": (
        "1/2/5 7",
        f"The first line has t (1 ≤ t ≤ 5), the number of test cases. {ARRAY} (1 ≤ a_i ≤ 9).",
        lambda rows: len(rows) == 1 + 2 * rows[0][0],
    ),
    "a name used twice": (
        "2/abcab/ab/zzy/y",
        """The first line has an integer t (1 ≤ t ≤ 5), the number of test cases. The first line of
        a case has a string s (1 ≤ |s| ≤ 9). The second line has a string t (1 ≤ |t| ≤ |s|).""",
        lambda rows: all(
            len(t) <= len(s) <= 9 for [s], [t] in zip(rows[1::2], rows[2::2], strict=True)
        ),
    ),
    "queries as wide as their number": (
        "4 3/2 1 4/1 2 77/2 2 3",
        """The first line has n and q (1 ≤ n, q ≤ 9). Each of the next q lines is a query:
        1 i x (1 ≤ i ≤ n, 50 ≤ x ≤ 99) sets a value; 2 l r (1 ≤ l ≤ r ≤ n) asks for a sum.""",
        lambda rows: all(y >= 50 if kind == 1 else x <= y <= 9 for kind, x, y in rows[1:]),
    ),
    NAMES: (
        "3/ann 4 5/bo 7 5/cy 7 2",
        """The first line has n (3 ≤ n ≤ 12). Each of the next n lines has s_i, x_i and y_i
        (1 ≤ |s_i| ≤ 3, 1 ≤ x_i, y_i ≤ 9). Names are in lowercase. All names are unique.""",
        lambda rows: len({name for name, _, _ in rows[1:]}) == rows[0][0],
    ),
    "a way between two vertices": (
        "5 2 1 3/1 2/3 2",
        """The first line has four integers n, m, s and t (2 ≤ n ≤ 9, 1 ≤ m ≤ 12, 1 ≤ s, t ≤ n).
        Each of the next m lines has two integers u and v (1 ≤ u, v ≤ n, u ≠ v). You may assume
        that a route leads from s to t.""",
        lambda rows: rows[0][2] != rows[0][3] and is_connected(rows[0][0], rows[1:]),
    ),
    "permutation with no bound": (
        "7/3 1 4 2 7 6 5",
        f"{ARRAY}, the order of the runners.",
        lambda rows: sorted(rows[1]) == [*range(1, rows[0][0] + 1)],
    ),
    "queries that take away": (
        "3/1 5/1 7/2 5",
        """The first line has q (1 ≤ q ≤ 9). Each of the next q lines is a query:
        - `1 x`: Put x on the shelf (1 ≤ x ≤ 9).
        - `2 y`: Remove y from the shelf (1 ≤ y ≤ 9).""",
        lambda rows: all(kind == 1 for kind, _ in rows[1:]),
    ),
    "first item of a permutation": (
        "3/1 3 2",
        f"{ARRAY}. They are a permutation of 1 to n, and a_1 = 1.",
        lambda rows: rows[1][0] == 1 and sorted(rows[1]) == [*range(1, rows[0][0] + 1)],
    ),
    "a short interval": (
        "1 5",
        "The only line has l and r (1 ≤ l ≤ r ≤ 1000, r - l ≤ 4).",
        lambda rows: 0 <= rows[0][1] - rows[0][0] <= 4,
    ),
    "the first letters": (
        "4 3/abca",
        """The first line has n and k (1 ≤ n ≤ 9, 1 ≤ k ≤ 26). The next line has a string of length
        n, consisting of the first k lowercase Latin letters.""",
        lambda rows: max(map(ord, rows[1][0])) - ord("a") < rows[0][1],
    ),
    "few letters": (
        "abca",
        "The line has a lowercase string s (1 ≤ |s| ≤ 50), with at most 3 different letters.",
        lambda rows: len(set(rows[0][0])) <= 3,
    ),
    "one array in another order": (
        "3/1 2 3/3 1 2",
        f"""{ARRAY} (1 ≤ a_i ≤ 99). The last line has b_1, ..., b_n (1 ≤ b_i ≤ 99). It is
        guaranteed that b is a permutation of a.""",
        lambda rows: sorted(rows[1]) == sorted(rows[2]),
    ),
    "each value twice": (
        "2/1 2 2 1",
        """The first line has n (1 ≤ n ≤ 9). The next line has 2n integers a_i (1 ≤ a_i ≤ n). Each
        number from 1 to n appears exactly twice.""",
        lambda rows: sorted(rows[1]) == sorted([*range(1, rows[0][0] + 1)] * 2),
    ),
    "a positive item": (
        "3/1 -2 3",
        f"{ARRAY} (-9 ≤ a_i ≤ 9). It is guaranteed that at least one a_i is positive.",
        lambda rows: max(rows[1]) > 0,
    ),
    "items that are not all equal": (
        "3/1 2 2",
        f"{ARRAY} (1 ≤ a_i ≤ n). Not all of them are equal.",
        lambda rows: len(set(rows[1])) > 1 and max(rows[1]) <= rows[0][0],
    ),
    "letters that must appear": (
        "aba",
        """The line has a string s (1 ≤ |s| ≤ 9) of the letters 'a' and 'b'. It contains at least
        one 'a' and at least one 'b'.""",
        lambda rows: set(rows[0][0]) == {"a", "b"},
    ),
    "a cell that must appear": (
        "2 2/.#/##",
        f"{GRID} Each is '.' or '#'. There is at least one '#'.",
        lambda rows: any("#" in row for [row] in rows[1:]),
    ),
    "blanks among distinct items": (
        "4/2 -1 -1 4",
        f"{ARRAY} (a_i = -1 or 1 ≤ a_i ≤ n). All a_i other than -1 are distinct.",
        lambda rows: all(a == -1 or (a > 0 and rows[1].count(a) == 1) for a in rows[1]),
    ),
    "a blank where no value fits": (
        "3/2 -1 -1",
        f"{ARRAY} (i < a_i ≤ n or a_i = -1).",
        lambda rows: all(a == -1 or i < a <= rows[0][0] for i, a in enumerate(rows[1], 1)),
    ),
    "one of a set": (
        "3/1 0/2 180/4 0",
        f"{PAIRS} x and d (1 ≤ x ≤ 9, d ∈ {{0, 90, 180}}).",
        lambda rows: all(d in (0, 90, 180) for _, d in rows[1:]),
    ),
    "a bound on each digit": (
        "3/102",
        "The first line has n (1 ≤ n ≤ 9). The next has a string s_1 s_2 ... s_n (0 ≤ s_i ≤ 2).",
        lambda rows: set(str(rows[1][0])) <= set("012"),
    ),
    "two lists with no value in common": (
        "2/1 10/4 7",
        f"{ARRAY} (1 ≤ a_i ≤ 30). The last has b_1, ..., b_n (1 ≤ b_i ≤ 30). All a_i and b_i are "
        "distinct.",
        lambda rows: len({*rows[1], *rows[2]}) == 2 * rows[0][0],
    ),
    "words in order": (
        "2/ab/c",
        """The first line has n (1 ≤ n ≤ 9). Each of the next n lines has a word of at most 5
        lowercase letters. The words are distinct and in alphabetical order.""",
        lambda rows: rises(rows[1:]),
    ),
    "a binary numeral": (
        "1101",
        "The line has a binary string s (1 ≤ |s| ≤ 9). It has no leading zeroes.",
        lambda rows: re.fullmatch("1[01]*", str(rows[0][0])),
    ),
    "a power of two, as a formula": (
        "2/5 7",
        f"{ARRAY} (1 ≤ a_i ≤ 99). Here n = 2^k for some integer k.",
        lambda rows: rows[0][0] in (2, 4, 8),
    ),
    "connected in other words": (
        "3 2/1 2/3 2",
        f"""The first line has n and m (2 ≤ n ≤ 9, 0 ≤ m ≤ 12). {EDGES.format("m")} The cable
        network lets each town call every other.""",
        lambda rows: is_connected(rows[0][0], rows[1:]),
    ),
    "both arrays": (
        "2/1 4/2 6",
        f"{ARRAY} (1 ≤ a_i ≤ 30). The last has b_1, ..., b_n (1 ≤ b_i ≤ 30). Both arrays are "
        "strictly increasing.",
        lambda rows: rises(rows[1]) and rises(rows[2]),
    ),
    "two clauses on distinct values": (
        "3/1 4/2 6/3 5",
        f"{PAIRS} x_i and y_i (1 ≤ x_i, y_i ≤ 20). All x_i are distinct, and all y_i are distinct.",
        lambda rows: all(len(set(column)) == rows[0][0] for column in zip(*rows[1:], strict=True)),
    ),
    "distinct ends of intervals": (
        "3/1 4/2 6/3 5",
        f"{PAIRS} l_i and r_i (1 ≤ l_i < r_i ≤ 2n). All endpoints are distinct.",
        lambda rows: len({end for row in rows[1:] for end in row}) == 2 * rows[0][0],
    ),
    "a matrix of distinct values": (
        "2 3/1 2 6/4 5 3",
        """The first line has n and m (1 ≤ n, m ≤ 9). Each of the next n lines has m integers
        a_{i,j} (1 ≤ a_{i,j} ≤ 50). All elements of the matrix are distinct.""",
        lambda rows: len({a for row in rows[1:] for a in row}) == rows[0][0] * rows[0][1],
    ),
    "a symmetric matrix of letters": (
        "2/NY/YN",
        """The first line has n (2 ≤ n ≤ 9). Each of the next n lines has n characters, 'Y' or 'N'.
        It is guaranteed that s_{i,j} = s_{j,i} and s_{i,i} = 'N'.""",
        lambda rows: is_symmetric([row for [row] in rows[1:]], "N"),
    ),
    "a forest": (
        "4 2/1 2/3 4",
        f"""The first line has n and m (2 ≤ n ≤ 9, 0 ≤ m ≤ 20). {EDGES.format("m")} The graph is a
        forest.""",
        lambda rows: is_forest(rows[1:]),
    ),
    "as many edges as vertices": (
        "4/1 2/2 3/3 4/1 3",
        f"""The first line has n (3 ≤ n ≤ 9). {EDGES.format("n")} The graph is connected and has no
        multiple edges.""",
        lambda rows: (
            is_connected(rows[0][0], rows[1:]) and len({*map(frozenset, rows[1:])}) == rows[0][0]
        ),
    ),
    "a sum of powers": (
        "2/2/3",
        """The first line has t (1 ≤ t ≤ 99), the number of test cases. Each is a line with n
        (1 ≤ n ≤ 6). The sum of 2^n over all test cases does not exceed 64.""",
        lambda rows: sum(2**n for [n] in rows[1:]) <= 64,
    ),
}


@pytest.mark.parametrize("name", KEPT)
def test_a_guarantee_is_kept_in_every_shape(run, name):
    sample, statement, holds = KEPT[name]
    text = draft(sample, statement=statement)
    inputs = {run(text, seed) for seed in range(10)} | {run(text, 1, shape) for shape in SHAPES}
    assert len(inputs) > 3 and "TODO" not in text
    for input in inputs:
        assert holds(rows_of(input)), input


@pytest.mark.parametrize(
    ("sample", "statement", "doubt"),
    [
        ("([])", "The line has a balanced string s (2 ≤ |s| ≤ 8) of brackets.", "balanced"),
        ("2/1 2", f"{ARRAY} (1 ≤ a_i ≤ 9). It is guaranteed that each a_i has a neighbour standing "
         "directly behind for 1 ≤ i ≤ n.", "neighbour"),
        ("3/1 4/9 12/5 7", KEPT["intervals"][1], "overlap"),
        ("3/1 5/1 7/2 5", KEPT["queries that take away"][1], "depend on earlier"),
        ("2/5 7", f"{ARRAY} (1 ≤ a_i ≤ 9). These add up to 12.", "add up as stated"),
        ("2/5 7", f"{ARRAY} (1 ≤ a_i ≤ 99). These add up to 13.", "add up to 13"),
        ("2/0 4", f"{ARRAY} (0 ≤ a_i ≤ 9). At least one is positive. Each is even.", "at once"),
        ("8/3 1 4 2 8 6 7 5", f"{ARRAY} (1 ≤ a_i ≤ n).", "only the samples show"),
        ("5", "Input\nThe line has n (n ≥ 1).\nScoring\nFor half the points, n ≤ 70.", "subtask"),
        (*KEPT["a way between two vertices"][:2], "a route"),
        (KEPT[NAMES][0], KEPT[NAMES][1].replace("All names", "All names and ages"), "are unique"),
    ],
)  # fmt: skip
def test_what_may_be_wrong_is_said(sample, statement, doubt):
    assert re.search(f"# unsure: .*{doubt}", draft(sample, statement=statement))


@pytest.mark.parametrize(
    "guarantee",
    [
        "(1 ≤ a_i ≤ 9). The heights form a mountain.",
        "(1 ≤ a_i ≤ 9). The largest value comes last.",
        "(1 ≤ a_i ≤ 9). The XOR of all a_i is zero.",
        "(1 ≤ a_i ≤ 9, a_i divides n).",
        "(1 ≤ a_i ≤ 9, a_i has few factors).",
        "(1 ≤ a_i ≤ 9), from the shortest to the tallest.",
    ],
)
def test_a_guarantee_in_unknown_words_is_doubted(guarantee):
    assert "# unsure: not understood" in draft("3/1 2 3", statement=f"{ARRAY} {guarantee}")


@pytest.mark.parametrize("sort", ["bipartite", "a cactus", "a binary tree", "an hourglass"])
def test_a_special_graph_is_doubted(sort):
    statement = f"The first line has n (2 ≤ n ≤ 9). {EDGES.format('n-1')} The graph is {sort}."
    assert f'The graph is {sort}."' in draft("3/1 2/2 3", statement=statement)


@pytest.mark.parametrize(
    "sentence",
    [
        "These are the heights of the towers.",
        "a_i is the price on day i.",
        "If a_i = 1, the lamp is on.",
        "The towers are numbered from left to right.",
        "The array may contain any values.",
    ],
)
def test_an_explanation_is_not_doubted(sentence):
    assert "#" not in draft("3/1 2 3", statement=f"{ARRAY} (1 ≤ a_i ≤ 9). {sentence}")


def test_unique_names_are_in_no_doubt():
    assert "#" not in draft(KEPT[NAMES][0], statement=KEPT[NAMES][1])


def test_values_that_queries_may_repeat_are_not_taken_for_distinct():
    statement = """Input
    The first line has n and q (1 ≤ n, q ≤ 9). The next line has n integers
    p_1, ..., p_n. Each of the next q lines is a query:
    - `1 p`: Append p.
    - `2 l r`: Print a sum (1 ≤ l ≤ r ≤ n).
    Constraints
    1 ≤ p_i, p ≤ 99. All p_i and p are distinct."""
    text = draft("3 5/5 7 4/1 9/2 1 2/1 30/2 2 3/2 1 3", statement=statement)
    assert re.search("# unsure: .*are distinct", text) and "random_distinct(n, 1, 99)" in text


@pytest.mark.parametrize(("top", "is_kept"), [(100, False), (1000, True)])
def test_distinct_points_in_space_leave_the_size_as_stated(top, is_kept):
    statement = f"""The first line has n (2 ≤ n ≤ 10^5). Each of the next n lines has x, y and z
    (1 ≤ x, y, z ≤ {top}). All points are distinct."""
    text = draft("2/1 2 5/2 3 7", statement=statement)
    assert "n = size(2, 10**5)" in text
    assert ("random_pairs" in text, "# unsure" in text) == (is_kept, not is_kept)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("The first line has the integer n, the length of road R.", [("n",)]),
        ("One line with two integers a and b and a letter c, 'L' or 'R'.", [("a", "b", "c")]),
        ("One line with a string s of letters a-z.", [("s",)]),
        (r"\noindent The first row has two integers n and k.", [("n", "k")]),
        ("The first line has q. Then q lines follow. Each one has x and y.", [("q",), ("x", "y")]),
    ],
)
def test_the_names_on_each_line(text, lines):
    assert [line.names for line in read_statement(text).outline] == lines


def test_a_graph_that_may_have_no_edges_need_not_be_connected():
    statement = """The first line has n and m (2 ≤ n ≤ 9, 0 ≤ m ≤ 9). Each of the next m lines has
    two integers u and v (1 ≤ u, v ≤ n, u ≠ v)."""
    assert "random_graph(n, m, first=1)" in draft("3 2/1 2/3 2", statement=statement)


def test_an_input_may_start_with_a_zero_that_counts_nothing():
    assert "random_grid(n, m" in draft("0/2 3/..a/b..")


@pytest.mark.parametrize(
    "sentence",
    [
        "There is at most one direct road between any two towns.",
        "It is guaranteed that there are no parallel roads between the same pair of towns.",
        "No friendship is given twice.",
        "Loops and parallel edges are possible.",
        "The answer may not fit in a 32-bit integer.",
        "Also, n is a power of two.",
    ],
)
def test_what_a_draft_keeps_anyway_is_not_doubted(sentence):
    statement = """The first line has n and m (2 ≤ n ≤ 16, 0 ≤ m ≤ n(n-1)/2). Each of the next m
    lines has two integers u and v (1 ≤ u, v ≤ n, u ≠ v). """
    text = draft("4 2/1 2/3 2", statement=statement + sentence)
    assert "random_graph" in text and "#" not in text


@pytest.mark.parametrize("tests", ["Tests 1-5 satisfy", "Inputs 3 to 4:", "In test cases 2-5,"])
def test_the_bounds_of_some_tests_do_not_shrink_a_draft(tests):
    text = draft("2/5 7", statement=f"{ARRAY} (1 ≤ a_i ≤ 99).\n\n{tests} n ≤ 4.")
    assert "n = size(2, 12)\n" in text


def test_a_bound_too_large_to_work_out_leaves_the_others():
    statement = "The line has n, m and k (1 ≤ n ≤ 10^5, 2 ≤ m ≤ 10, 1 ≤ k ≤ min(m^n, 900))."
    assert "min(900, m**n)" in draft("3 2 5", statement=statement)
