"""Samples show much by chance. A draft makes what the statement allows, or says why not."""

import pytest

from bundler.generate.draft.doubts import size_doubt
from tests.generate.support import SHAPES, draft, is_connected, rows_of

TWO_SIZES = "The first line contains n and m (1 ≤ n ≤ 9, 1 ≤ m ≤ 20)."
CASES = "The first line contains t (1 ≤ t ≤ 9), the number of test cases."
FORMAT = """Constraints
{}
Input
The input is given in the following format:

{}
"""


@pytest.fixture
def inputs(run):
    """Return the lines of what a draft prints, for many seeds and in every shape."""

    def printed(statement, *samples):
        text = draft(*samples, statement=statement)
        assert "  # " not in text and "# unsure" not in text
        made = [run(text, seed) for seed in range(40)] + [run(text, 1, shape) for shape in SHAPES]
        return [input.splitlines() for input in made]

    return printed


@pytest.mark.parametrize(
    ("rows", "sample"),
    [
        ("Each of the next m lines contains n characters, '.' or '#'.", "2 2/.#/.."),
        ("The next m lines contain binary strings of length n.", "2 2/10/11"),
        ("Then follow m lines. Each holds a word of n lowercase letters.", "2 2/ab/cd"),
    ],
)
def test_a_square_sample_does_not_make_every_grid_square(inputs, rows, sample):
    made = inputs(f"{TWO_SIZES} {rows}", sample)
    assert all(first == f"{len(grid[0])} {len(grid)}" for first, *grid in made)
    assert "9 20" in [first for first, *_ in made]


def test_letters_that_a_format_spells_out(inputs):
    lines = "H W\nC_{1,1}C_{1,2}...C_{1,W}\n:\nC_{H,1}C_{H,2}...C_{H,W}"
    made = inputs(FORMAT.format("1 ≤ H, W ≤ 9\nC_{i,j} is . or #.", lines), "2 2/.#/#.")
    assert all(first == f"{len(grid)} {len(grid[0])}" for first, *grid in made)


def test_two_strings_keep_their_own_lengths(inputs):
    statement = f"""{TWO_SIZES} The second line contains a string s consisting of n lowercase
    letters. The third line contains a string t consisting of m lowercase letters."""
    for first, s, t in inputs(statement, "3 3/abc/abd"):
        assert first == f"{len(s)} {len(t)}"


def test_a_count_that_nothing_tells_is_a_guess_at_full_size():
    text = draft("3 3/abc", statement=f"{TWO_SIZES} The second line has the lowercase word.")
    assert "# unsure: a count is taken to be m, but may be n" in text
    assert size_doubt(text) == "full size rests on a guess of m"


def test_lengths_that_rise_with_the_test_cases(inputs):
    statement = f"{CASES} Each case is a line with a lowercase string s (2 ≤ |s| ≤ 50)."
    assert max(len(lines[1]) for lines in inputs(statement, "3/ab/abc/abcd")) == 50


def test_one_test_case_is_not_taken_for_the_whole_input(inputs):
    statement = """The first line contains t (1 ≤ t ≤ 9). Each test case is preceded by an empty
    line. It consists of 5 lines, each containing 5 characters, '.' or '#'."""
    for first, *lines in inputs(statement, "1//..#../#...#/...../#####/..#.."):
        assert [*map(len, lines)] == [0, 5, 5, 5, 5, 5] * int(first)


def test_one_case_before_the_end_of_the_file(inputs):
    statement = """The input has several test cases and ends at the end of file. The first line of
    each has n (1 ≤ n ≤ 9). The second has n integers a_i (1 ≤ a_i ≤ 9). There are at most 5 test
    cases."""
    assert max(map(len, inputs(statement, "2/3 4"))) == 10


def test_lines_that_repeat_together_in_a_format(inputs):
    lines = "N\nC_1\nA_{1,1} ... A_{1,C_1}\n:\nC_N\nA_{N,1} ... A_{N,C_N}"
    statement = FORMAT.format("1 ≤ N ≤ 9\n1 ≤ C_i ≤ 9\n1 ≤ A_{i,j} ≤ 50", lines)
    for first, *rows in inputs(statement, "2/2/1 3/1/2"):
        assert len(rows) == 2 * int(first)
        assert [int(count) for count in rows[::2]] == [len(row.split()) for row in rows[1::2]]


def test_a_triangle_in_a_format(inputs):
    lines = "N\nD_{1,2} D_{1,3} ... D_{1,N}\nD_{2,3} ... D_{2,N}\n:\nD_{N-1,N}"
    statement = FORMAT.format("2 ≤ N ≤ 9\n1 ≤ D_{i,j} ≤ 50", lines)
    for first, *rows in inputs(statement, "4/1 5 4/7 8/6"):
        assert [len(row.split()) for row in rows] == [*range(int(first) - 1, 0, -1)]


def test_only_the_number_that_is_called_prime_is_made_so(inputs):
    statement = "The only line contains n and p (1 ≤ n ≤ 8, 2 ≤ p ≤ 12, p is prime)."
    made = [line.split() for [line] in inputs(statement, "3 7")]
    assert {p for _, p in made} == {"2", "3", "5", "7", "11"} and "8" in {n for n, _ in made}


def test_integers_are_no_strings_of_digits(inputs):
    statement = f"{TWO_SIZES} Each of the next n lines has one integer x (1 ≤ x ≤ 500)."
    made = inputs(statement, "2 3/300/400")
    assert all(1 <= int(x) <= 500 for _, *rows in made for x in rows)


@pytest.mark.parametrize(
    "line",
    [
        "The line has an integer k and two real numbers x and y (1 ≤ k ≤ 9, 0 ≤ x, y ≤ 9).",
        "The line has k, x and y (1 ≤ k ≤ 9, 0 ≤ x, y ≤ 9). Here x and y are real numbers.",
    ],
)
def test_real_numbers_that_the_samples_show_whole(inputs, line):
    columns = zip(*(row.split() for [row] in inputs(line, "3 4 5")), strict=True)
    assert ["." in "".join(column) for column in columns] == [False, True, True]


@pytest.mark.parametrize(("least", "is_always_connected"), [("1", False), ("n - 1", True)])
def test_connected_samples_need_the_statement_on_their_side(inputs, least, is_always_connected):
    statement = f"""The first line has n and m (2 ≤ n ≤ 9, {least} ≤ m ≤ 12). Each of the next m
    lines has two integers u and v (1 ≤ u, v ≤ n, u ≠ v). The graph is simple."""
    graphs = (rows_of("\n".join(lines)) for lines in inputs(statement, "4 3/1 2/3 2/4 1"))
    assert all(is_connected(rows[0][0], rows[1:]) for rows in graphs) == is_always_connected


def test_a_maze_may_have_one_row_or_one_column(inputs):
    statement = """The first line has h and w (1 ≤ h, w ≤ 4). Each of the next h lines has w
    characters, '.', '#', 'S' or 'T'. There is exactly one 'S' and exactly one 'T'."""
    made = inputs(statement, "2 3/S.#/#.T")
    assert all("".join(rows).count(mark) == 1 for _, *rows in made for mark in "ST")
    assert {"1 4", "4 1"} <= {first for first, *_ in made}


GRAPH = """The first line has n and m (2 ≤ n ≤ 5, 1 ≤ m ≤ 9). Each of the next m lines has two
integers u and v (1 ≤ u, v ≤ n)."""


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The graph may contain self-loops and multiple edges.", "loop repeat reverse"),
        ("There can be multiple edges, but there are no self-loops.", "repeat reverse"),
        ("The graph is not necessarily simple.", "loop repeat reverse"),
        ("The edges are directed. There are no loops or multiple edges.", "reverse"),
        ("The edges are directed. There is at most one edge between any two vertices.", ""),
        ("There cannot be self-loops. The graph is simple.", ""),
    ],
)
def test_a_graph_has_what_its_statement_allows(run, sentence, expected):
    text, found = draft("4 3/1 2/2 3/1 4", statement=f"{GRAPH} {sentence}"), set()
    for seed in range(40):
        edges = [tuple(edge) for edge in rows_of(run(text, seed))[1:]]
        found.update(["loop"] * any(u == v for u, v in edges))
        found.update(["repeat"] * (len(set(edges)) < len(edges)))
        found.update(["reverse"] * any(u != v and (v, u) in edges for u, v in edges))
    assert found == set(expected.split())


def test_a_graph_that_is_simple_for_no_stated_reason_says_so():
    assert "# unsure: no edge is repeated" in draft("4 3/1 2/2 3/1 4", statement=GRAPH)


@pytest.mark.parametrize(("bound", "always_rises"), [("< i", True), ("≤ n", False)])
def test_a_parent_comes_first_only_where_that_is_stated(inputs, bound, always_rises):
    statement = f"""The first line has n (2 ≤ n ≤ 9). The next has p_2, ..., p_n (1 ≤ p_i {bound}),
    the parent of each vertex. The graph is a tree."""
    trees = [[*enumerate(map(int, line.split()), 2)] for _, line in inputs(statement, "4/1 1 2")]
    assert all(is_connected(len(edges) + 1, edges) for edges in trees)
    assert all(p < v for edges in trees for v, p in edges) == always_rises


@pytest.mark.parametrize(
    ("forms", "sample"),
    [
        ('"+ x" — add x;\n- "- x" — take x;\n- "? x y" — ask.', "3/+ 5/? 1 3/+ 2"),
        ("`1 x` — add x;\n- `2 x y` — ask;\n- `3` — clear the set.", "3/1 5/2 1 3/1 2"),
    ],
)
def test_a_kind_of_query_that_no_sample_shows_is_owned_up_to(forms, sample):
    statement = f"""The first line has q (1 ≤ q ≤ 9). Each of the next q lines is a query
    (1 ≤ x, y ≤ 9):\n- {forms}"""
    text = draft(sample, statement=statement)
    assert "# unsure: no sample shows" in text and "kind" in size_doubt(text)


@pytest.mark.parametrize(
    ("others", "letter"),
    [("or a digit", "7"), ("or a question mark", "?"), ("or underscores", "_")],
)
def test_letters_that_no_sample_shows(inputs, others, letter):
    statement = f"The line has s (1 ≤ |s| ≤ 99). Each character is a lowercase letter {others}."
    assert any(letter in line for [line] in inputs(statement, "abc"))


def test_non_negative_values_may_be_zero(inputs):
    statement = "The first line has n (5 ≤ n ≤ 9). The next has n non-negative integers a_i ≤ 99."
    assert any("0" in line.split() for _, line in inputs(statement, "5/4 7 1 1 9"))


def test_one_item_may_take_a_whole_sum(inputs):
    statement = """The first line has n (5 ≤ n ≤ 50). The next has n integers a_i (0 ≤ a_i ≤ 100).
    The sum of a_i does not exceed 100."""
    arrays = [[*map(int, line.split())] for _, line in inputs(statement, "5/4 7 1 1 9")]
    assert max(map(sum, arrays)) == max(map(max, arrays)) == 100


def test_a_power_of_two_that_copying_has_flattened(inputs):
    statement = """The first line has n and k (1≤n≤9, 1≤k≤30). The next has n integers ai
    (0≤ai<2k)."""
    assert any(str(2**30 - 1) in line for _, line in inputs(statement, "3 2/0 3 1"))


def test_a_count_that_may_be_a_flattened_power_is_a_guess():
    statement = "The first line has n (1≤n≤18). The next has 2n integers ai (1≤ai≤9)."
    assert "may be a power" in (text := draft("2/4 1 3 7", statement=statement))
    assert size_doubt(text) and "#" not in draft("3/4 1 3 7 1 1", statement=statement)


@pytest.mark.parametrize(
    ("letters", "sample", "expected"),
    [
        ("consists of digits from 1 to 9", "2718", "123456789"),
        ("consists of digits, each between 0 and 2", "1021", "012"),
        ("consists of lowercase letters from a to f", "abba", "abcdef"),
        ("consists of characters, each '#' or a digit from 1 through 3", "1#21", "#123"),
        ("consists of characters, each of which is a dot or a digit", "1.21", ".0123456789"),
    ],
)
def test_a_span_of_letters_is_kept_to_and_used_up(inputs, letters, sample, expected):
    made = inputs(f"The line has a string s (1 ≤ |s| ≤ 99), which {letters}.", sample)
    assert {letter for [line] in made for letter in line} == set(expected)


@pytest.mark.parametrize(
    ("bound", "expected"),
    [
        ("0≤ai≤217-1", "(n, 0, 2**17 - 1)\n"),
        ("0≤ai<212", "(n, 0, 4095)\n"),
        ("100≤ai≤230", "(n, 100, 230)\n"),
        ("1≤ai≤218", "(n, 1, 218)  # guess"),
    ],
)
def test_a_number_that_may_be_a_flattened_power(bound, expected):
    statement = f"The first line has n (1≤n≤9). The next has n integers ai ({bound})."
    assert expected in draft("2/101 107", statement=statement)


ARRAY = "Input\nThe first line has n (2 ≤ n ≤ 9). The next has n integers a_i (1 ≤ a_i ≤ n)."


def test_what_a_story_asks_is_not_taken_as_given(inputs):
    made = inputs(f"Determine whether the array is a permutation.\n{ARRAY}", "4/3 1 4 2")
    assert any(len(set(line.split())) < int(n) for n, line in made)


@pytest.mark.parametrize(
    ("story", "call"),
    [
        ("You are given a sorted array of n integers.", "sorted(random_array("),
        ("You are given n distinct integers.", "random_permutation("),
        ("You are given n integers, where n is odd.", "n = (n - 1) // 2 * 2 + 1"),
    ],
)
def test_what_a_story_gives_is_kept_to_and_doubted(story, call):
    text = draft("3/1 2 3", statement=f"{story}\n{ARRAY}")
    assert call in text and story in text


@pytest.mark.parametrize(
    ("story", "is_doubted"), [("Is it a tree?", True), ("", True), ("You have a tree.", False)]
)
def test_edges_that_only_the_samples_make_a_tree(story, is_doubted):
    statement = f"""{story}\nInput\nThe first line has n (2 ≤ n ≤ 9). Each of the next n-1 lines has
    two integers u and v (1 ≤ u, v ≤ n)."""
    assert ("form a tree" in draft("3/1 2/2 3", statement=statement)) == is_doubted


@pytest.mark.parametrize(("remark", "may_repeat"), [("", False), ("Names may repeat.", True)])
def test_names_differ_only_with_a_warning(remark, may_repeat):
    statement = f"""The first line has n (2 ≤ n ≤ 9). Each of the next n lines has a name of at
    most 10 lowercase letters. {remark}"""
    text = draft("2/ann/bo", statement=statement)
    assert ("random_words" in text) == ("no name comes twice" in text) == (not may_repeat)


def test_the_root_may_be_any_vertex(inputs):
    statement = """The first line has n (2 ≤ n ≤ 9). The next has n integers p_i (0 ≤ p_i ≤ n), the
    parent of vertex i, or 0 if i is the root."""
    assert any(line[0] != "0" for _, line in inputs(statement, "4/0 1 1 2"))


def test_a_start_and_an_end_differ_at_full_size(run):
    statement = """The first line has n, s and t (2 ≤ n ≤ 999, 1 ≤ s, t ≤ n). The next has n
    integers a_i (1 ≤ a_i ≤ 9)."""
    _, start, end = rows_of(run(draft("3 1 2/5 5 5", statement=statement), 1, "random"))[0]
    assert start != end


def test_a_format_needs_no_sentence_before_it(inputs):
    statement = "Constraints\n1 ≤ N ≤ 9\n1 ≤ A_i, B_i ≤ 9\nInput\nN\nA_1 ... A_N\nB_1 ... B_N"
    for first, *rows in inputs(statement, "2/1 2/3 4"):
        assert [len(row.split()) for row in rows] == [int(first)] * 2


def test_sums_that_are_bounded_respectively():
    statement = f"""{CASES} Each is a line with n and k (1 ≤ n, k ≤ 9000). The sums of n and k over
    all test cases do not exceed 1000 and 5000, respectively."""
    text = draft("2/1 2/3 4", statement=statement)
    assert "total=1000" in text and "5000 // t" in text


def test_a_percent_sign_starts_no_comment_in_copied_text():
    assert "n % k" in draft("4 2", statement="The line has n and k (1 ≤ n, k ≤ 9), with n % k = 0.")
