import json
import subprocess

from tests.gate.support import JUDGES


def test_the_table_marks_unconfirmed_facts(cpkit):
    rows = {line.split()[0]: line for line in cpkit("judges").stdout.splitlines() if line}
    assert set(JUDGES) <= set(rows)
    assert "PyPy 3.8?" in rows["codechef"]
    assert "50,000 " in rows["codechef"]
    assert "131,072?" in rows["kattis"]
    assert "?" not in rows["librarychecker"]


def test_json_shows_overrides_and_a_working_stand_in(cpkit, archive):
    (archive / "pyproject.toml").write_text(
        '[tool.cpkit.judges.codechef]\nruntimes.pypy.python = "3.10"\n'
    )
    (judge,) = json.loads(cpkit("judges", "CodeChef", "--json").stdout)
    pypy = judge["runtimes"][judge["default_runtime"]]
    assert (judge["judge"], judge["source_limit"]) == ("codechef", 50_000)
    assert (pypy["python"], pypy["unconfirmed"]) == ("3.10", ["packages"])
    version = subprocess.check_output([pypy["stand_in"]["executable"], "-V"], text=True)
    assert pypy["stand_in"]["name"].split()[1] + "." in version


def test_one_judge_is_shown_in_full_outside_an_archive(cpkit, tmp_path):
    shown = cpkit("judges", "atcoder", cwd=tmp_path).stdout
    assert "sortedcontainers" in shown
    assert "codeforces" not in shown


def test_an_unknown_judge_is_a_wrong_call(cpkit):
    result = cpkit("judges", "atcodr")
    assert (result.returncode, result.stdout) == (2, "")
    assert "did you mean 'atcoder'" in result.stderr
