"""Formulas and links in notes."""

import pytest

from tests.example_archive import write_site
from tests.site.test_site import notes, parse, texts
from tests.support import write_files


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        (r"\(a_1 * b_1\) and \[x^2\]", ["a1\u2217b1", "x2"]),
        ("$$$n$$$ of $$$m$$$\n\n$$$k$$$\n\n$$$$$$z$$$$$$", ["n", "m", "k", "z"]),
        ("So\n\\[\na\n+ b \\\\[2pt]\n\\]", ["a+b"]),
        ("> $$a\n> + b$$", ["a+b"]),
        (r"$\text{a\_b\{\}}$", ["a_b{}"]),
        (r"a\[i\] \[1\] \\(x\\)", []),
        ("```\n$a$ \\(b\\)\n```\n\n    $c$\n\n`$` and $d$", ["d"]),
        ("- ```\n  a\n\n  ```\n\n$b$", ["b"]),
        ("\ue0000\ue001 &#xe000;7&#xe001; $a$", ["a"]),
    ],
)
def test_formulas(text, formulas):
    assert texts(notes(text), "math") == formulas


def test_code_keeps_what_looks_like_a_formula():
    assert texts(notes("    $a$ \\(b\\)"), "code") == ["$a$ \\(b\\)\n"]


def test_bars_in_a_formula_do_not_end_a_cell():
    table = notes("| $|S|$ | b |\n|---|---|\n| \\(a|b\\) | 2 |\n| $\\|x\\|$ | $5 |")
    assert texts(table, "th, td") == ["|S|", "b", "a|b", "2", "|x|", "$5"]


@pytest.mark.parametrize(
    ("latex", "selector", "drawn"),
    [
        (r"a \not= b", "mo", ["\u2260"]),
        (r"x = 1 \\ y = 2", "mtr", ["x=1", "y=2"]),
        (r"x \newline y", "mtr", ["x", "y"]),
        (r"\begin{equation*}x \\[1ex] y\end{equation*}", "mtr", ["x", "y"]),
        (r"\begin{matrix}a\\b\end{matrix} \\ c", "math > mtable > mtr", ["ab", "c"]),
        (r"\sum_{\substack{a\\b}}", "munder mtr", ["a", "b"]),
        (r"x \tag{3}", "mtext", ["(3)"]),
        (r"\overline{abc}", "mover:has(mo[stretchy=true]) > mrow", ["abc"]),
        (r"\cancel{x} y", "menclose[notation=updiagonalstrike]", ["x"]),
        (r"\mathbb E[X]", "mi", ["\U0001d53c", "X"]),
        (r"50\%", "math", ["50%"]),
    ],
)
def test_a_formula_is_drawn_as_tex_draws_it(latex, selector, drawn):
    assert texts(notes(f"$${latex}$$"), selector) == drawn


@pytest.mark.parametrize(
    "latex", ["n % 2", r"x_{a \\ b}", r"\nosuch x", "a & b", r"1 \text{ if $x$ is odd}"]
)
def test_a_formula_that_would_lose_a_part_is_shown_as_written(latex):
    assert texts(notes(f"So ${latex}$."), "code.latex, math") == [latex]


def test_a_step_after_a_remark_starts_a_list():
    body = notes("1. Read.\n\nA remark.\n2. Add.\n3. Print.\n\nThe sum is\n7. It is odd.")
    assert texts(body, "li") == ["Read.", "Add.", "Print."]
    assert texts(body, "ol[start='2'] + p") == ["The sum is\n7. It is odd."]


def test_lines_are_joined_only_where_they_were_wrapped():
    assert not notes("A wrapped line.\nAnd the next.").css("br")
    assert len(notes(f"{'A pasted line. ' * 20}\n1 2\n3 4").css("br")) == 2


def test_a_row_with_too_many_bars_loses_no_text():
    table = notes("| a | b |\n|---|---|\n| `x|y` | 1 |\n| time | O(|s|) |\nspace | O(|t|)")
    assert texts(table, "td") == ["x|y", "1", "time", "O(|s|)", "space", "O(|t|)"]


def page_with(archive, text, files=()):
    write_files(archive / "solutions/codeforces/1866L", {"notes.md": text, **dict(files)})
    write_site(archive)
    return parse(archive / "_site/problems/codeforces/1866L.html")


def test_links_to_headings_and_files(archive):
    targets = {
        "#why-it-works": "#notes-why-it-works",
        "#Bundle-1": "#notes-bundle-1",
        "#lihmuf-balling": "#content",
        "solution.py#L2": "#solution.py",
        "./samples/1.out": "#samples/1.out",
        "samples/": "#samples",
        "proof/a.txt": "#proof/a.txt",
        "a.pdf": "data:application/octet-stream;base64,JVBERg==",
        "../../atcoder/abc100_a/notes.md#Idea": "../../problems/atcoder/abc100_a.html#notes-idea",
        "../../toolbox/trees.py#depth": "../../library/toolbox.trees.html#depth",
        "#nowhere": None,
        "gone.py": None,
        "../../../pyproject.toml": None,
    }
    text = "# Lihmuf Balling\n## Why `it` works?\n## Bundle\n## Bundle\n"
    text += " ".join(f"[a]({address})" for address in targets)
    page = page_with(archive, text, {"proof/a.txt": "<b>", "a.pdf": "%PDF"})
    links = [link.attributes.get("href") for link in page.css(".notes a")]
    assert links == list(targets.values())
    assert all(page.css(f"[id='{link[1:]}']") for link in filter(None, links) if link[0] == "#")
    assert (texts(page, "[id='proof/a.txt']"), len(page.css("#bundle"))) == (["<b>"], 1)


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("## Python Solution\n```python\n{}```\n## Cost\nLow.", ["Cost"]),
        ("## Code\nIt is short:\n```\n{}```", ["Code"]),
        ("Python Solution\n{}It is short.", []),
    ],
)
def test_a_write_ups_solution_is_shown_once(archive, text, headings):
    code = "for _ in range(9):\n    print('unique')\n"
    page = page_with(archive, text.format(code), {"solution.py": code})
    assert (page.html.count("unique"), texts(page, ".notes h2")) == (1, headings)
