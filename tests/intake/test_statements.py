"""Exact samples, the rules in a statement, and ids that need more than a URL's form."""

import json

import pytest

from bundler.archive.ids import Address
from bundler.base.judges import load_judges
from bundler.intake.web.companion import payload_address
from bundler.intake.web.pages import read_page
from tests.intake.helpers import CODE, CODEFORCES, cases, facts, payload
from tests.support import write_files

LINE = '<div class="test-example-line test-example-line-odd">'


def codeforces(words="", input="1", output="YES"):
    return f"""<title>Problem - 77A - Codeforces</title><div class="problem-statement">
    <div class="header"><div class="title">A. Sum</div><div class="time-limit">1 second</div></div>
    <p>{words}</p><div class="sample-test"><pre>{input}</pre><pre>{output}</pre></div></div>"""


def read(html):
    (arrival,) = read_page(html.encode(), lambda *_: Address("club", "sum"))
    return arrival


@pytest.mark.parametrize(
    ("html", "text"),
    [
        (f"{LINE}2</div>{LINE}{LINE}1 5</div>{LINE}{LINE}4</div></div></div>", "2\n1 5\n4\n"),
        (f"{LINE}a{LINE}b</div>c</div>{LINE}d</div>", "a\nb\nc\nd\n"),
        (f"{LINE}a</div>\n  {LINE}</div>\n  {LINE}<span>b</span> c</div>\n", "a\n\nb c\n"),
        (f"{LINE}1" * 2000, "1\n" * 2000),
    ],
    ids=["nested", "text around", "blank line", "never closed"],
)
def test_each_line_is_taken_once(html, text):
    assert read(codeforces(input=html)).samples[0].input == text.encode()


@pytest.mark.parametrize(
    "html",
    [
        "<h3>入力例\uff11</h3><section><pre>\n1 2\n</pre><h3>出力例\uff11</h3><pre>3</pre>",
        "<p>入力例 1:</p><pre>1 2</pre><p>入力例 1 に対する出力例:</p><pre>3</pre>",
        "<h2>Sample Input 1</h2><pre>1 2</pre><h2>Output for the Sample Input 1</h2><pre>3</pre>",
        "<h4>入力例</h4><pre><ol><li>1 2</li></ol></pre><h4>出力例</h4><pre>3</pre>",
        "<h3>入力例 1</h3><pre>1 2</pre><h3>出力例 1</h3><pre>3</pre>"
        "<h3>入力例 1 の説明</h3><pre>x</pre>",
    ],
)
def test_older_atcoder_pages(html):
    arrival = read(f'<h2>A - 和</h2>時間制限 : 2sec<div id="task-statement">{html}</div>')
    assert [sample[:2] for sample in arrival.samples] == [(b"1 2\n", b"3\n")]
    assert arrival.facts == {"title": "A - 和", "time_limit": 2}


def test_unnumbered_samples_stay_apart():
    html = "".join(f"<h3>入力例</h3><pre>{n}</pre><h3>出力例</h3><pre>{-n}</pre>" for n in (1, 2))
    samples = read(f'<div id="task-statement">{html}</div>').samples
    assert [sample[:2] for sample in samples] == [(b"1\n", b"-1\n"), (b"2\n", b"-2\n")]


@pytest.mark.parametrize(
    ("left", "stored", "words"),
    [
        (f"{LINE}1</div>{LINE}a<b &gt; c&d</div>\n", "1\na<b > c&d\n", "was removed"),
        ("1<br />2\n", "1<br />2\n", "holds '<br />'"),
        ("a &lt; b\n", "a &lt; b\n", "holds '&lt;'"),
        ("<a> & <b>\n", "<a> & <b>\n", None),
    ],
)
def test_markup_that_another_tool_left(bring, root, left, stored, words):
    result = bring({"77/a/in1.txt": left, "77/a/ans1.txt": "3\n", "77/a/a.py": CODE})
    assert cases(root / "solutions/codeforces/77A") == [(stored, "3\n")]
    assert words in result.err if words else result.err == ""


DRAWN = '<span aria-hidden="true">10-6</span><script type="math/tex">10^{-6}</script>'
ABSOLUTE = {"tolerance_kind": "absolute"}


@pytest.mark.parametrize(
    ("words", "rules", "warning"),
    [
        ("The absolute or relative error may be $$$10^{-6}$$$.", {"tolerance": 1e-6}, ""),
        (
            "A relative or absolute error of 10<sup>&thinsp;-&thinsp;9</sup>.",
            {"tolerance": 1e-9},
            "",
        ),
        (f"An absolute or relative error of {DRAWN} is fine.", {"tolerance": 1e-6}, ""),
        (r"Absolute error up to \(5 \cdot 10^{-4}\).", {"tolerance": 5e-4, **ABSOLUTE}, ""),
        ("It is accepted if it differs by 0.01 at most.", {"tolerance": 0.01, **ABSOLUTE}, ""),
        (
            "絶対誤差または相対誤差が <var>10^{\u22125}</var> 以下なら正解。",
            {"tolerance": 1e-5},
            "",
        ),
        ("Print it with a precision of 1e-3.", {}, "unsure-rule"),
        ("Absolute error 1e-3 for x. Absolute error 1e-6 for y.", {}, "unsure-rule"),
        ("Keep the absolute or relative error below <img>.", {}, "unsure-rule"),
        ("It is guaranteed that an absolute error of 1e-6 changes nothing.", {}, ""),
        ("Each weight is at least 10^{-6}.", {}, ""),
        ("You may print each letter in <b>any case</b>.", {"ignore_case": True}, ""),
        ("Print YES or NO (case-insensitive).", {"ignore_case": True}, ""),
        ("Print -1 if Ann wins in any case.", {}, ""),
        ("In any case, print the sum. Names are case-insensitive.", {}, ""),
        ("You must not print the answer in any case but upper.", {}, ""),
        ("If there are several, print any of them.", {}, "needs-checker"),
        ("Print the edges in any order.", {}, "needs-checker"),
        ("Visit them in any order. Print the least cost.", {}, ""),
    ],
)
def test_the_statements_rules(words, rules, warning):
    arrival = read(codeforces(words))
    assert arrival.facts == {"title": "A. Sum", "time_limit": 1, **rules}
    assert "".join(found.code for found in arrival.warnings) == warning


def test_any_case_is_doubtful_where_answers_hold_other_text():
    arrival = read(codeforces("Print YES in any case, then the string.", output="YES\nabAcab"))
    assert ("ignore_case" in arrival.facts, arrival.warnings[0].code) == (False, "unsure-rule")


def test_a_rule_is_shown_when_it_is_set_and_only_then(bring, root):
    page = {"a.html": codeforces("Absolute error 1e-4 is fine. Print any root.")}
    result = bring(page)
    assert 'tolerance = 0.0001 (absolute), as the statement says "Absolute error' in result.out
    assert "needs-checker" in result.err
    mine = {"problem.toml": "tolerance = 0.5\n", "checker.py": ""}
    folder = write_files(root / "solutions/codeforces/77A", mine)
    result = bring(page)
    assert ("tolerance" in result.out, result.err) == (False, "")
    assert (facts(folder)["tolerance"], "tolerance_kind" in facts(folder)) == (0.5, False)


@pytest.mark.parametrize(
    ("url", "title", "name"),
    [
        ("codeforces.com/contest/1/problems?locale=en", "B. Tables", "codeforces/1B"),
        ("codeforces.com/group/aB/contest/200001/problems", "C1. X", "codeforces/200001C1"),
        ("codeforces.com/gym/102162/problems", "3. X", "codeforces/102162-3"),
        ("www.codechef.com/problems-old/BUS", "", "codechef/BUS"),
        ("www.codechef.com/MAY18B/problems-old/RD19", "", "codechef/RD19"),
        ("www.codechef.com/learn/course/trees/T1/problems/BFS?tab=statement", "", "codechef/BFS"),
        ("abc001.contest.atcoder.jp/tasks/abc001_1", "", "atcoder/abc001_1"),
        ("vjudge.net/problem/CodeForces-406C", "", "codeforces/406C"),
        ("vjudge.net.cn/problem/Gym-104385A#author=x", "", "codeforces/104385A"),
        ("vjudge.net/problem/%E6%B4%9B%E8%B0%B7-P1001", "", "luogu/P1001"),
        ("vjudge.net/problem/POJ-2391", "", "vjudge.net/POJ-2391"),
    ],
)
def test_ids(url, title, name):
    assert payload_address({"url": f"https://{url}", "name": title}, load_judges()).name == name


def test_a_saved_page_of_a_whole_contest(bring, root):
    saved = "<!-- saved from url=(0041)https://codeforces.com/contest/5/problems -->"
    statement = CODEFORCES[CODEFORCES.index('<div class="problem-statement">') :]
    bring({"all.html": saved + statement + statement.replace("B. ", "C. ")})
    assert sorted(path.name for path in root.glob("solutions/codeforces/*")) == ["5B", "5C"]


def test_a_folder_that_was_named_by_guess_is_still_the_problems(bring, root):
    url = "https://vjudge.net/problem/CodeForces-406C"
    old = write_files(
        root / "solutions/vjudge.net/CodeForces-406C", {"problem.toml": f"url = '{url}'"}
    )
    bring({"a.json": json.dumps(payload(url=url))})
    assert list(root.glob("solutions/*/*")) == [old] and cases(old)


@pytest.mark.parametrize(("name", "is_taken"), [("verify.py", True), ("gone.py", False)])
def test_cphs_custom_checker_comes_along(bring, root, name, is_taken):
    prob = json.dumps(payload(customCheckerPath=rf"C:\Users\me\{name}"))
    files = {
        ".cph/.sum.py_0a.prob": prob,
        "sum.py": CODE,
        **({name: "exit(0)"} if is_taken else {}),
    }
    result = bring(files)
    assert (root / "solutions/codeforces/77A/checker.py").exists() == is_taken
    assert result.err == "" if is_taken else "gone.py, is missing" in result.err


def test_a_page_is_read_in_the_encoding_that_it_declares(bring, root):
    page = codeforces(input="café").encode("cp1252")
    refused = bring({"a.html": page})
    assert "a.html" in refused.err and "save the page as UTF-8" in refused.err
    assert not (root / "solutions/codeforces").exists()
    bring({"a.html": b'<meta charset="windows-1252">' + page})
    assert (root / "solutions/codeforces/77A/samples/1.in").read_bytes() == "café\n".encode()


def test_half_a_character_is_not_stored_as_a_question_mark(bring):
    text = json.dumps({"url": "https://cses.fi/problemset/task/1", "tests": [{"input": "\ud83d"}]})
    assert "half a surrogate pair" in bring({"a.json": text}).err
