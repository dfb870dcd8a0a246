"""From a statement and a sample to a generator whose inputs keep to that statement."""

import re

import pytest

from bundler.generate.draft.planning import make_plan
from bundler.generate.draft.reading import SampleLine
from bundler.generate.statement.reader import read_statement
from tests.generate.support import SHAPES, draft, is_connected, rows_of


@pytest.mark.parametrize(
    ("text", "relations"),
    [
        ("1 ≤ n, m ≤ 2⋅10^5", "1<=n 1<=m n<=200000 m<=200000"),
        (r"$$$n$$$ ($$$1 \le n \le 2 \cdot 10^{5}$$$)", "1<=n n<=200000"),
        (r"$1 \leq n \leq 150\,000$, $0 \le k < n$", "1<=n n<=150000 0<=k k<n"),
        ("1 ≤ n ≤ 150 000, 1 ≤ m ≤ 500,000", "1<=n n<=150000 1<=m m<=500000"),
        ("(1≤|s|≤105) and (|v|≤1018)", "1<=_s _s<=100000 _v<=1000000000000000000"),
        ("0≤ai<230", "0<=a a<1073741824"),
        ("n ≤ 105 and m ≤ 10^5", "n<=105 m<=100000"),
        ("1≤N≤2\u00d710 \n5\n and 1≤A \ni\n\u200b\n ≤9", "1<=N N<=200000 1<=A A<=9"),
        (r"0 \le m \le \min(10^5, \frac{n(n-1)}{2})", "0<=m m<=100000 m<=n*(n-1)//2"),
        ("1 ≤ k ≤ n, a ≠ b", "1<=k k<=n a!=b"),
        ("1 ≤ u, v ≤ n, u ≠ v", "1<=u 1<=v u<=n v<=n u!=v"),
        ("1 ≤ p_i < i", "1<=p p<i"),
        ("1 ≤ a_1 < a_2 < … < a_n ≤ 9", "a<a_next 1<=a a<=9"),
        (r"N is an integer between 1 and 1 \ 000 (inclusive).", "1<=N N<=1000"),
        ("The length of S is between 1 and 100.", "1<=_S _S<=100"),
        ("A+B is at most 16.", "A+B<=16"),
        ("A and B are integers between 1 and 16.", "1<=A 1<=B A<=16 B<=16"),
        ("a number r with at most 8 decimals", ""),
        ("three integers a, b and c, all at most 40", "a<=40 b<=40 c<=40"),
        ("k is at least 2 and at most one million", "2<=k k<=1000000"),
        ("x is -1 or 1", "-1<=x x<=1 x!=0"),
        ("a word of at most twenty letters", "_text<=20"),
        ("a word with at most 5 different letters", ""),
        ("The number of letters is between 2 and 40.", "2<=_text _text<=40"),
        ("Each is drawn from [0, 2^10-1]", "0<=value value<=1023"),
        ("If k = 1, the lamp is on.", ""),
    ],
)
def test_bounds_are_read(text, relations):
    found = (f"{a.code}{sign}{b.code}" for a, sign, b in read_statement(text).relations)
    assert [relation.replace(" ", "") for relation in found] == relations.split()


def sum_over_cases(rows):
    [t], *cases = rows
    assert len(cases) == 2 * t <= 40 and all(n >= 2 for [n] in cases[::2])
    assert all(
        len(set(a)) == n and max(a) <= 99 for [n], a in zip(cases[::2], cases[1::2], strict=True)
    )
    total = sum(n for [n] in cases[::2])
    assert total <= 50
    return total == 50


def connected_graph(rows):
    (m, n), *edges = rows
    assert len({frozenset(edge[:2]) for edge in edges if edge[0] != edge[1]}) == m <= 40
    assert is_connected(n, [edge[:2] for edge in edges]) and all(abs(w) <= 9 for *_, w in edges)
    return (n, m) == (20, 40)


def queries(rows):
    (n, q), a, *asked = rows
    assert sorted(a) == [*range(1, n + 1)] and len(asked) == q
    for kind, x, y in asked:
        assert 1 <= x < y <= n if kind == 2 else 1 <= x <= n and 50 <= y <= 60
    return (n, q) == (30, 20)


def grids(rows):
    [t], *lines = rows
    cells = 0
    for _ in range(t):
        (n, m), *lines = lines
        assert all(re.fullmatch(f"[#.*]{{{m}}}", row) for [row] in lines[:n]) and max(n, m) <= 50
        cells, lines = cells + n * m, lines[n:]
    assert cells <= 400 and not lines
    return cells == 400


def bounded_by_index(rows):
    [n], p, b, c = rows
    assert all(1 <= parent < i for i, parent in enumerate(p, 2)) and len(p) == n - 1
    assert all(0 <= y <= x <= 9 for x, y in zip(b, c, strict=True))
    return n == 30


def points(rows):
    [n], *pairs = rows
    assert len(set(map(tuple, pairs))) == n and all(abs(x) <= 3 >= abs(y) for x, y in pairs)
    return n == 40


def string_and_queries(rows):
    [s], [q], *pairs = rows
    assert set(s) <= set("abc") and all(1 <= left <= right <= len(s) for left, right in pairs)
    return (len(s), q, len(pairs)) == (50, 20, 20)


def to_the_end(rows):
    assert all(1 <= a <= 100 and 1 <= b <= 100 for a, b in rows)
    return len(rows) == 30


def to_a_zero(rows):
    *cases, last = rows
    assert last == [0] and all(
        a and [len(a)] == n for n, a in zip(cases[::2], cases[1::2], strict=True)
    )
    return len(cases) == 20 and len(cases[1]) == 8


PROBLEMS = {
    sum_over_cases: (
        "2/3/5 50 7/2/4 1",
        """Input
        The first line contains a single integer t (1≤t≤20) — the number of test cases.
        The first line of each test case contains one integer n (2≤n≤50).
        The second line contains n distinct integers a1,a2,…,an (1≤ai≤99).
        It is guaranteed that the sum of n over all test cases does not exceed 50.""",
    ),
    connected_graph: (
        "3 3/1 2 5/2 3 -1/1 3 0",
        r"""\section*{Input}
        The first line contains $m$ and $n$ ($2 \le n \le 20$, $1 \le m \le 40$). Each of the next
        $m$ lines contains three integers $u$, $v$ and $w$ ($1 \le u, v \le n$, $|w| \le 9$).
        The graph is connected, and has no self-loops or multiple edges.""",
    ),
    queries: (
        "3 3/1 3 2/1 2 55/2 1 3/2 2 3",
        """Answer queries `1 p x` and `2 l r`.
        ## Constraints
        - $1 \\le N \\le 30$
        - $1 \\le Q \\le 20$
        - $A$ is a permutation of $(1, \\dots, N)$.
        - $1 \\le p \\le N$, $50 \\le x \\le 60$
        - $1 \\le l < r \\le N$
        - All input values are integers.
        ## Input
        ```
        $N$ $Q$
        $A_1$ $A_2$ $\\ldots$ $A_N$
        $\\mathrm{query}_1$
        $\\vdots$
        $\\mathrm{query}_Q$
        ```""",
    ),
    grids: (
        "2/2 3/.#./##./1 2/..",
        """The first line contains t (1 ≤ t ≤ 10). The first line of each case contains n and m
        (1 ≤ n, m ≤ 50). Each of the next n lines contains m characters, each '.', '#' or '*'.
        The sum of n⋅m over all test cases does not exceed 400.""",
    ),
    bounded_by_index: (
        "3/1 2/4 5 6/4 0 1",
        """The first line contains n (2 ≤ n ≤ 30). The second line contains n-1 integers p_2, ...,
        p_n (1 ≤ p_i < i). The third line contains n integers b_1, ..., b_n (0 ≤ b_i ≤ 9).
        The last line contains n integers c_1, ..., c_n (0 ≤ c_i ≤ b_i).""",
    ),
    points: (
        "2/1 2/-1 3",
        """The first line contains n (1 ≤ n ≤ 40). Each of the next n lines contains two integers
        x_i and y_i (|x_i|, |y_i| ≤ 3). All points are distinct.""",
    ),
    string_and_queries: (
        "abaaaba/4/1 3/2 4/2 2/1 4",
        """The first line contains a string s (1 ≤ |s| ≤ 50) of the letters 'a', 'b' and 'c'. The
        second line contains q (1 ≤ q ≤ 20). Each of the next q lines contains two integers l and r
        (1 ≤ l ≤ r ≤ |s|).""",
    ),
    to_the_end: (
        "10 12/71 8/5 5",
        """The input has at most 30 lines, and ends at the end of the file. Each line contains two
        integers a and b (1 ≤ a, b ≤ 100).""",
    ),
    to_a_zero: (
        "3/4 1 9/2/7 5/0",
        """There are at most 10 test cases. The first line of each contains n (0 ≤ n ≤ 8). The
        second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 99). The last test case is
        followed by a line containing a single 0.""",
    ),
}


@pytest.mark.parametrize("check", PROBLEMS)
def test_inputs_are_valid_in_every_shape_and_reach_full_size(run, check):
    """Each check asserts that an input is valid, and returns whether it is of full size."""
    sample, statement = PROBLEMS[check]
    text = draft(sample, statement=statement)
    assert "#" not in re.sub('".*"', "", text)

    def rows(seed, shape=""):
        return rows_of(run(text, seed, shape))

    for seed in range(15):
        check(rows(seed))
    are_full = {shape: check(rows(1, shape)) for shape in SHAPES}
    assert are_full["random"]


@pytest.mark.parametrize(
    "sentence",
    [
        "It is guaranteed that an answer exists.",
        "Also, n is odd.",
        "The product of a_i does not exceed 500.",
        "Here a_i <= 6.",  # the sample denies it
        "Here 1 <= z <= n.",
        "Here n! <= 9.",
    ],
)
def test_what_was_not_understood_is_quoted(sentence):
    statement = "The first line has n (1 ≤ n ≤ 9). The next line has a_1, ..., a_n (1 ≤ a_i ≤ 99). "
    assert f'# unsure: not understood: "{sentence}"' in draft(
        "2/5 7", statement=statement + sentence
    )


def test_a_typed_bound_beats_the_statement():
    statement = "The only line contains two integers n and k (2 ≤ k ≤ n ≤ 100)."
    text = draft("5 3", statement=statement, bounds="n=1e6")
    assert "random_interval" not in text and "n = lone_int(2, 10**6)" in text


@pytest.mark.parametrize(
    ("sample", "statement", "expected"),
    [
        (
            "abacaba",
            "You have a string S of length N.\nConstraints\n1 ≤ N ≤ 70\nInput\n```\nS\n```",
            "random_string(size(1, 70)",
        ),
        (
            "2/5 7",
            "The first line has n (n ≤ 9). The next line has w_1, ..., w_n (1 ≤ w_e ≤ 70).",
            "random_array(n, 1, 70)",
        ),
        (
            "2/5 7",
            "The first line has n, the number of boats. The next line has w_1, ..., w_n "
            "(1 ≤ w_i ≤ 9). The harbour holds up to three hundred boats.",
            "n = size(1, 300)",
        ),
        (
            "abba",
            "So 'abba' is fine but 'abc' is not.\nInput\nA line with a word of at most 70 letters.",
            "random_string(size(1, 70)",
        ),
    ],
)
def test_a_value_may_be_bounded_under_another_name(sample, statement, expected):
    assert expected in draft(sample, statement=statement)


ARRAY = "## Input\nThe first line has n. The next line has n integers a_1, ..., a_n.\n"
LIMITS = "1 ≤ n ≤ 900, 1 ≤ a_i ≤ 70"
TABLE = r"""\begin{tabular}{|l|l|p{9cm}|} \hline
Group & Points & Limits \\ \hline
1 & 40 & $1 \le N \le 8$, $1 \le a_i \le 70$ \\ \hline
"""


@pytest.mark.parametrize(
    "limits",
    [
        f"## Constraints\n{LIMITS}\n- Group 1: 30 points. n ≤ 8\n- Group 2: 70 points. Any input.",
        f"## Constraints and scoring\n{LIMITS}\n\nSubtask 1 (9 points)\n- a_i is odd\n\n"
        "Subtask 2 (9 points)\n- n ≤ 8",
        f"## Constraints\n{LIMITS}\nSubtask 1: n ≤ 8\nSubtask 2\nNo additional constraints.",
        f"## Constraints\nIn subtask 1, n ≤ 8.\nIn all subtasks, {LIMITS}.",
        f"In tests worth 20 points, n ≤ 8.\n\n{LIMITS}.",
        f"\\paragraph{{Constraints}}\n{LIMITS}\n{TABLE}",
        f"## Scoring\n{TABLE}2 & 60 & $1 \\le N \\le 900$, $1 \\le a_i \\le 70$",
        f"## Limits\n| Subtask | Limits |\n|---|---|\n| 1 | n ≤ 8 |\n| 2 | {LIMITS} |",
    ],
)
def test_a_subtask_neither_shrinks_a_draft_nor_is_doubted(limits):
    text = draft("2/5 7", statement=ARRAY + limits)
    assert "n = size(1, 900)" in text and "random_array(n, 1, 70)" in text and "#" not in text


@pytest.mark.parametrize(
    ("limits", "doubt"),
    [
        (f"## Scoring\n{TABLE}2 & 60 & No other limits", "bound of n may"),
        (f"## Scoring\n{TABLE}2 & 60 & $N \\le 900$, $a_i \\le 9$", "bound of a may"),
        (f"## Limits\n{LIMITS}\nSubtask 1: n ≤ 8\nIt is guaranteed that a tie exists.", "a tie"),
        (f"## Limits\n{LIMITS}\nSubtask 1: n ≤ 8\nAll a_i are distinct.", "only: .*distinct"),
        (f"## Limits\n{LIMITS}\nSubtask 1\n- n ≤ 8\n\nEach a_i is odd.", "only: .*odd"),
        (f"{LIMITS}\n## Scoring\n{TABLE}\nYou may assume that a tie exists.", "only: .*a tie"),
        (f"## Limits\n{LIMITS}\nNo line goes through 3 points.", "3 points"),
        (f"{LIMITS}. It is guaranteed that each test set has a tie.", "a tie"),
    ],
)
def test_subtasks_hide_no_doubt(limits, doubt):
    assert re.search(f"# unsure: .*{doubt}", draft("2/5 7", statement=ARRAY + limits))


def test_lines_that_one_loop_reads_keep_their_own_bounds():
    statement = read_statement("""The first line has an integer w (1 ≤ w ≤ 9). The second line has
    an integer h (10 ≤ h ≤ 99). The third line has an integer d (100 ≤ d ≤ 999).""")
    sample = [SampleLine((token,), site=((1, 0),), names=("*a",)) for token in ("4", "50", "600")]
    plan, _ = make_plan([sample], statement, [])
    assert [*map(plan.top, plan.fields)] == [9, 99, 999] and not plan.unsure
