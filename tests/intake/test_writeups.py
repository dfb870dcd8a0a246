import pytest

from tests.intake.helpers import facts

FRONT = """---
title: "CF 77N - Sums \\u0438 more"
tags: ["codeforces", "competitive-programming", "brute-force", "2-sat"]
codeforces_contest: 77
codeforces_index: N
rating: 1200
verified: true
---
"""
CODE = "for line in open(0):\n    print(line)\n"
BODY = f"""## Solution
Caf\\u00e9 prices add up to $a + b$.

```python
sketch()
```

## Python Solution

```python
{CODE}```

## Test Cases

```python
# Python Solution
assert this_longer_block_is_not_the_solution_of_the_problem()
```
"""
FACTS = {
    "format": 1,
    "title": "Sums \u0438 more",
    "url": "https://codeforces.com/contest/77/problem/N",
    "rating": 1200,
    "tags": ["brute force", "2-sat"],
    "status": "solved",
}
SUMMARY = "CF 77N - Sums \u0438 more\nRating: 1200\nTags: brute force, 2-sat\n"


@pytest.fixture
def folder(root):
    return root / "solutions/codeforces/77N"


def test_a_whole_writeup(bring, folder):
    assert bring({"w.md": FRONT + BODY}).err == ""
    assert (facts(folder), (folder / "solution.py").read_text()) == (FACTS, CODE)
    assert (folder / "notes.md").read_text(encoding="utf-8") == BODY.replace("\\u00e9", "é")


KEYS = FRONT.strip("-\n").split("\n")
DAMAGED = {
    "none": SUMMARY,
    "none, in bold": SUMMARY.replace("Rating:", "**Rating:**").replace("Tags:", "**Tags:**"),
    "none, from a web page": SUMMARY.replace(" ", "\xa0"),
    "folded": " ".join(KEYS) + " --- ",
    "no opening": FRONT.removeprefix("---\n"),
    "no closing": FRONT.removesuffix("---\n"),
    "bad yaml": FRONT.replace("verified: true", 'about: "an "open" quote'),
    "in the description": f"---\n{KEYS[0]}\ndescription: 'Add. {' '.join(KEYS[1:])}'\n---\n",
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_damaged_front_matter_is_recovered(bring, folder, damage):
    assert "warning[front-matter]" in bring({"w.txt": DAMAGED[damage] + BODY}).err
    assert (facts(folder), (folder / "solution.py").read_text()) == (FACTS, CODE)


@pytest.mark.parametrize("rule", ["\n---\n", "| --- |\n"])
def test_a_later_rule_does_not_swallow_the_prose(bring, folder, rule):
    bring({"w.md": DAMAGED["no closing"] + BODY + rule + "The end.\n"})
    assert "prices add up" in (folder / "notes.md").read_text(encoding="utf-8")


def test_the_other_front_matter(bring, root):
    front = (
        "---\nname: Sums\ncontest_id: 102162\nproblem_index: 1\nrating: 0\nverified: false\n---\n"
    )
    bring({"w.md": front + BODY})
    url = "https://codeforces.com/gym/102162/problem/1"
    expected = {"format": 1, "title": "Sums", "url": url, "status": "attempted"}
    assert facts(root / "solutions/codeforces/102162-1") == expected


@pytest.mark.parametrize(
    ("section", "words"),
    [
        (
            "```python\nfor x in y:\nprint(x)\n```\n",
            "w.md:12: warning[no-solution]: its code has lost",
        ),
        ("n = 1\nfor x in y:\nprint(x)\nThe code is short.\n", "lost its indentation"),
        ("```python\nreturn 1\n```\n", "does not parse"),
        ("```python\nn = int(input())\n", "cut off"),
        ("```cpp\nmain();\n```\n", "no Python solution"),
        ("And then the text simply stops in the", "cut off"),
    ],
)
def test_doubtful_code_never_becomes_the_solution(bring, folder, section, words):
    result = bring({"w.md": f"{FRONT}## Python Solution\n{section}"})
    assert (result.status, (folder / "solution.py").exists()) == (0, False)
    assert words in result.err
    assert {*section.splitlines()} <= {*(folder / "notes.md").read_text().splitlines()}


def test_code_that_lost_only_its_fences_is_taken_with_a_warning(bring, folder):
    result = bring({"w.txt": f"{SUMMARY}Python Solution\n{CODE}The loop reads each line.\nx = 1\n"})
    assert ((folder / "solution.py").read_text(), "unsure-solution" in result.err) == (CODE, True)


def test_plain_text_becomes_markdown(bring, folder):
    text = f"{SUMMARY}Edge Cases\nInput:\n1 2\nPython Solution\n{CODE}It is short.\n"
    bring({"w.txt": text.replace("\n", "\r\n")})
    sections = "## Edge Cases\n\nInput:\n\n```text\n1 2\n```\n\n## Python Solution\n\n"
    notes = (folder / "notes.md").read_text(encoding="utf-8")
    assert notes.endswith(f"{sections}```python\n{CODE}```\n\nIt is short.\n")


def test_a_forum_editorial_gets_its_judge_from_its_links(bring, root):
    bring({"w.txt": "PIES - Editorial\n\nSee https://www.codechef.com/viewsolution/1.\n"})
    assert (root / "solutions/codechef/PIES/notes.md").is_file()


def test_other_text_in_a_folder_is_passed_over(bring, root):
    files = {
        "codeforces/77/_index.md": "---\ntitle: CF 77\n---\n",
        "README.md": "# Mine",
        "1A.txt": "3a\n",
    }
    result = bring(files)
    assert (result.out, result.err, (root / "solutions").exists()) == ("3 skipped\n", "", False)
