"""Write-ups that lost their Markdown, as the site shows them after an import."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundler.intake.disk.plain_text.recover import as_markdown
from tests.site.test_site import notes, texts

PASTED = '''\
CF 9001A - Shelves
Rating: 800
Tags: math
Solution
Every shelf holds a*b*c books, as __init__ says.
Consider the shelf:
2
#.
- 1 2
The answer is:
Alice
A careless count gives Bob.
Let
$$x =
- y$$
be the gap.
Counting the gaps
The steps are few.
- Read the count.
- Take it modulo two.
The remainder is the number of gaps.
3. Print the remainder.
It is never negative. 4. Stop.
| Approach | Time |
|---|---|
| Simulation | O(|s|) |
Parity |
$|x|$ |
Python Solution
# one test a line
for _ in range(int(input())):
books = run("""1
The end.
""")
else:
print(books % 2)
The loop handles one test at a time.
Example 1
Input
5
Output
YES
Single Empty Shelf
Nothing is printed.'''


def shown(text, selector):
    return [each.strip() for each in texts(notes(as_markdown(text)), selector)]


@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_headings(space):
    headings = shown(PASTED.replace(" ", space), "h2, h3")
    assert headings[:3] == ["Solution", "Counting the gaps", "Python Solution"]
    assert headings[3:] == ["Example 1", "Single Empty Shelf"]


def test_code_and_samples():
    assert shown(PASTED, ".language-text") == ["2\n#.\n- 1 2", "Alice", "5", "YES"]
    code = PASTED.partition("Python Solution\n")[2].partition("\nThe loop")[0]
    assert shown(PASTED, ".language-python") == [code]


def test_steps_tables_and_formulas():
    steps = ["Read the count.", "Take it modulo two.", "Print the remainder.", "Stop."]
    assert shown(PASTED, "ol li") == steps
    assert shown(PASTED, "td") == ["Simulation", "O(|s|)", "Parity", "|x|"]
    assert shown(PASTED, "math[display=block]") == ["x=\u2212y"]


def test_other_lines_stay_apart_and_keep_their_signs():
    first, second = notes(as_markdown(PASTED)).css("p")[:2]
    assert len(first.css("br")) == 2
    assert second.text() == "Every shelf holds a*b*c books, as __init__ says."


def test_text_copied_from_a_browser():
    code = "def f(n):\n    n += 1\n\n    return n\n\nprint(f(1))"
    cpp = "#include <cstdio>\nint main() {\n    puts(s);\n}"
    text = f"Two ways.\n\nn\tgaps\n1\t1\n\n{code}\n\nOr in C++:\n\n{cpp}\n\n\u2022 One\n\u2022 Two"
    assert shown(text, "th, td") == ["n", "gaps", "1", "1"]
    assert (shown(text, ".language-python"), shown(text, ".language-cpp")) == ([code], [cpp])
    assert shown(text, "li") == ["One", "Two"]


@pytest.mark.parametrize(
    "text",
    [
        "# Shelves\n\nThe answer is:\n\nAlice\n\n    n = 1\n    print(n)\n\n- one\n  - two",
        "Solution\n\nWrapped\nprose.\n\n```\nx\n```",
        "A paragraph that an editor has wrapped at some seventy columns or so\nstays as it is.",
    ],
)
def test_markdown_is_left_alone(text):
    assert as_markdown(text) == text


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from([*PASTED.split("\n"), "", "a\tb", "| c | d | e |", "---", "  x"])))
def test_no_word_is_lost_or_moved(lines):
    text = "\n".join(lines)
    kept = iter(re.findall(r"[^\W_]+", as_markdown(text)))
    assert all(word in kept for word in re.findall(r"[^\W_]+", text))
