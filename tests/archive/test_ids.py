# ruff: noqa: E501
from dataclasses import replace

import pytest

from bundler.archive.ids import from_id, from_url, page_url, safe_name, submit_url
from bundler.archive.problem import Problem
from bundler.archive.root import find_archive
from bundler.base.diagnostics import UserError
from bundler.base.judges import UrlForm, load_judges
from tests.support import write_files

JUDGES = load_judges()

# A problem's URL, its folder, and the path of its submit page. Nothing here is ever requested.
URLS = """
codeforces.com/contest/1866/problem/l?locale=en  codeforces/1866L  /contest/1866/submit
m1.codeforces.com/problemset/problem/1133/F2  codeforces/1133F2  /problemset/submit/1133/F2
codeforces.com/gym/102162/problem/1  codeforces/102162-1  /gym/102162/submit
codeforces.com/problemset/gymProblem/101991/E  codeforces/101991E  /gym/101991/submit
codeforces.net/group/aB3/contest/355496/problem/P35  codeforces/355496P35  /group/aB3/contest/355496/submit
codeforces.com/edu/course/2/lesson/4/1/practice/contest/273169/problem/A  codeforces/273169A  /edu/course/2/lesson/4/1/practice/contest/273169/submit
codeforces.com/problemsets/acmsguru/problem/99999/123  codeforces/99999-123  /problemsets/acmsguru/submit/99999/123
www.codechef.com/problems/bigpiza  codechef/BIGPIZA  /submit/BIGPIZA
www.codechef.com/START9/problems/BUS?tab=statement  codechef/BUS  /START9/submit/BUS
atcoder.jp/contests/a-final/tasks/a_final_b?lang=en  atcoder/a_final_b  /contests/a-final/submit?taskScreenName=a_final_b
cses.fi/problemset/task/1068/  cses/1068  /problemset/submit/1068/
cses.fi/251/task/A  cses/251-A  /251/submit/A/
open.kattis.com/contests/x1/problems/carpool  kattis/carpool  /contests/x1/problems/carpool/submit
judge.yosupo.jp/problem/aplusb  librarychecker/aplusb  /problem/aplusb
www.spoj.com/problems/CMPLS/  spoj/CMPLS  /submit/CMPLS/
dmoj.ca/problem/aplusb  dmoj/aplusb  /problem/aplusb/submit
usaco.org/index.php?page=viewproblem2&cpid=840&lang=en  usaco/840  /index.php?page=viewproblem2&cpid=840
www.luogu.com.cn/problem/P1001  luogu/P1001  /problem/P1001#submit
www.judge.example/problem/1008  judge.example/1008  /problem/1008
judge.example/show.php?space=1&num=7&locale=ru  judge.example/1-7  /show.php?space=1&num=7&locale=ru
notcodeforces.com/contest/1/problem/A  notcodeforces.com/1-A  /contest/1/problem/A
cplib/problem/dsu  cplib.host/dsu  /problem/dsu
"""


@pytest.mark.parametrize("row", URLS.strip().splitlines())
def test_a_url_gives_the_folder_and_the_submit_page(row, tmp_path):
    url, name, submit = row.split()
    assert from_url(f"https://{url}", JUDGES).name == name
    files = {
        "pyproject.toml": "[tool.cpkit]",
        f"solutions/{name}/problem.toml": f"url = 'https://{url}'",
    }
    problem = Problem.in_archive(find_archive(write_files(tmp_path, files)), *name.split("/"))
    assert submit_url(problem).lower() == f"https://{url.partition('/')[0]}{submit}".lower()


@pytest.mark.parametrize(
    "url",
    [
        "https://codeforces.com/contest/1866",
        "https://judge.example/",
        "https://[",
        "file:///a/b",
        "",
    ],
)
def test_other_urls_name_no_problem(url):
    assert from_url(url, JUDGES) is None


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("1900a", "codeforces/1900A"),
        ("1133/f2", "codeforces/1133F2"),
        ("101991E", "codeforces/101991E"),
        ("ABC300a", "atcoder/abc300_a"),
        ("abc003_4", "atcoder/abc003_4"),
    ],
)
def test_a_distinctive_id_tells_its_judge_and_its_page_leads_back(typed, name):
    address = from_id(typed, JUDGES)
    assert address.name == from_url(address.url, JUDGES).name == name


@pytest.mark.parametrize("typed", ["1068", "BIGPIZA", "abc3001", "1866"])
def test_other_ids_do_not(typed):
    assert from_id(typed, JUDGES) is None


def test_a_page_url_is_never_a_script(tmp_path):
    files = {
        "pyproject.toml": "[tool.cpkit]",
        "solutions/cses/1/problem.toml": "url = 'javascript:1'",
    }
    problem = Problem.in_archive(find_archive(write_files(tmp_path, files)), "cses", "1")
    assert page_url(problem) == "https://cses.fi/problemset/task/1"


def test_safe_names():
    assert [safe_name(text) for text in ("../a b", "CON", "nul.x", "__x")] == [
        "a-b",
        "CON_",
        "nul_.x",
        "x",
    ]
    lossy = [safe_name(text) for text in ("問題", "課題", "..", "x" * 300, "x" * 301)]
    assert len(set(lossy)) == 5
    assert all(name.isascii() and name[0].isalnum() and len(name) <= 80 for name in lossy)


@pytest.mark.parametrize("form", [UrlForm("("), UrlForm("/a", id="{missing}")])
def test_a_broken_form_names_its_judge(form):
    with pytest.raises(UserError, match=r"tool\.cpkit\.judges\.cses"):
        from_url("https://cses.fi/a", {"cses": replace(JUDGES["cses"], urls=(form,))})
