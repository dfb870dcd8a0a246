"""`cp test`, `cp run` and `cp add`, from the command line."""

import codecs
import json
import os
import pty
import signal
import subprocess
import sys
import time

import pytest

from tests.support import write_files

CPKIT = [sys.executable, "-P", "-m", "bundler"]
TWICE = {"solution.py": "from cplib.twice import twice\n\nprint(twice(int(input())))\n"}


def verdicts(done):
    return [row["verdict"] for row in json.loads(done.stdout)["results"]]


def library(archive, body="return 2 * x"):
    write_files(archive, {"solutions/cplib/twice.py": f"def twice(x):\n    {body}\n"})


def test_a_pass_prints_one_table_and_the_bundles_path(cp, problem, archive):
    library(archive)
    names = {
        "samples/10.in": "5",
        "samples/10.out": "10",
        "samples/2.in": "1",
        "samples/2.ans": "2",
    }
    problem(TWICE | names)
    done = cp("test", "1a")
    table = [line.split() for line in done.stdout.splitlines() if line.endswith(" MB")]
    assert [(row[0], row[1], row[6]) for row in table] == [
        (n, "AC", "AC") for n in ("1", "2", "10")
    ]
    assert "3 passed  dist/codeforces/1A.py" in done.stdout and "CPython 3." in done.stdout
    assert (done.returncode, done.stderr) == (0, "")
    assert "def twice" in (archive / "dist/codeforces/1A.py").read_text()
    assert not list(archive.rglob("__pycache__"))


def test_json(cp, problem):
    problem({"samples/2.in": "1", "samples/2.out": "3", "samples/3.in": "1"})
    done = cp("test", "1A", "--json")
    document = json.loads(done.stdout)
    assert (done.returncode, document.pop("ok")) == (1, False)
    assert list(document) == ["results", "unchecked"]
    assert verdicts(done) == ["AC", "AC", "WA", "WA", "RAN", "RAN"]
    row = document["results"][1]
    assert row.pop("time_ms") > 0 and row.pop("memory_mb") > 1
    assert row == {"problem": "codeforces/1A", "case": "1", "variant": "bundled", "verdict": "AC"}


def saved(form, text):
    return {
        "crlf": text.replace("\n", "\r\n").encode(),
        "bom": codecs.BOM_UTF8 + text.encode(),
        "unended": text.rstrip().encode(),
        "utf16": text.replace("\n", "\r\n").encode("utf-16"),
    }[form]


@pytest.mark.parametrize("checker", [False, True])
def test_files_as_people_save_them_count_as_clean_ones(cp, problem, checker):
    files = {
        "solution.py": "import sys\nprint(sys.stdin.buffer.read() == b'a\\nb\\n')\nprint('é')\n",
        "problem.toml": saved("utf16", 'runtime = "cpython"\ncompare = "exact"\n'),
    }
    for form in ("crlf", "bom", "unended", "utf16"):
        files[f"samples/{form}.in"] = saved(form, "a\nb\n")
        files[f"samples/{form}.out"] = saved(form, "True\né\n")
    if checker:
        files["checker.py"] = """
            import sys
            input, output, answer = (open(path, "rb").read() for path in sys.argv[1:])
            exit(input != b"a\\nb\\n" or output != answer)
        """
    problem(files | {"samples/1.in": None})
    assert verdicts(cp("test", "1A", "--json")) == ["AC"] * 8


def test_source_saved_as_utf16_is_refused_as_python_refuses_it(cp, problem):
    problem({"solution.py": saved("utf16", TWICE["solution.py"])})
    done = cp("test", "1A")
    assert done.returncode == 1
    assert "solution.py:1: error[encoding]" in done.stderr and "save it as UTF-8" in done.stderr


def test_the_comparison_is_the_judges_unless_the_problem_says(cp, problem):
    files = {"solution.py": "print('1 2 ')\n", "samples/1.out": "1 2\n"}
    problem(files)
    assert verdicts(cp("test", "1A", "--json")) == ["AC", "AC"]
    assert verdicts(cp("test", "1A", "--json", "--judge", "usaco")) == ["WA", "WA"]
    problem(files, toml='compare = "lines"')
    assert verdicts(cp("test", "1A", "--json", "--judge", "usaco")) == ["AC", "AC"]


def test_a_wrong_answer_shows_the_input_and_the_place_as_plain_text(cp, problem):
    source = r"import os; os.write(1, b'ok\n1 \x1b[2J[bold]\xff\n'); os.write(2, b'\x1b]0;x\x07')"
    problem({"solution.py": source, "samples/1.out": "ok\n1 2\n"})
    shown = cp("test", "1A").stdout
    assert "  input\n    21\n  first difference: line 2, token 2\n" in shown
    assert "    2 | 1 2        1 \\x1b[2J[bold]\\xff   <\n      |   ^          ^^^" in shown
    assert "\\x1b]0;x\\x07" in shown and "\x1b" not in shown


def test_debug_lines_on_stderr_pass_and_are_shown_apart_and_trimmed(cp, problem):
    source = "import sys\nfor i in range(5000): print('step', i, file=sys.stderr)\nprint(42)\n"
    problem({"solution.py": source})
    done = cp("test", "1A")
    assert done.returncode == 0 and len(done.stdout.splitlines()) < 25
    assert "  stderr\n    step 0\n" in done.stdout and "step 4999" in done.stdout


@pytest.mark.parametrize("forces_modules", ["", "print(len(vars(cplib.twice)) > 0)"])
def test_a_bundled_traceback_points_home(cp, problem, archive, forces_modules):
    library(archive, "return x // 0  # oops")
    problem({"solution.py": f"import cplib.twice\n{forces_modules}\n{TWICE['solution.py']}"})
    shown = cp("test", "1A").stdout
    assert 'File "solutions/codeforces/1A/solution.py", line 5' in shown
    assert 'cplib/twice.py", line 2, in twice\n        return x // 0  # oops' in shown
    assert "ZeroDivisionError" in shown and "bundler's fault" not in shown


def test_no_answer_is_not_a_pass_and_no_cases_is_a_failure(cp, problem):
    problem({"samples/1.out": None})
    done = cp("test", "1A")
    assert done.returncode == 1 and "  output\n    42\n" in done.stdout
    assert "RAN" in done.stdout and "AC" not in done.stdout and "passed" not in done.stdout
    problem({"samples/1.in": None, "samples/1.out": None}, "codeforces/2A")
    done = cp("test", "2A", "--json")
    assert done.returncode == 1 and "there are no cases" in done.stderr
    assert json.loads(done.stdout)["errors"][0]["code"] == "no-cases"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"problem.toml": "time_limt = 1"}, "'time_limt'\n  hint: did you mean 'time_limit'?"),
        ({"problem.toml": "time_limit = '1'"}, "problem.toml:1: error[bad-value]: 'time_limit'"),
        ({"solution.py": "x = (\n"}, "solution.py:1: error"),
        ({"solution.py": None}, "there is no solution yet"),
        ({"checker": "#!/bin/sh\n"}, "chmod +x"),
    ],
)
def test_a_broken_problem_gets_a_message(cp, problem, files, message):
    problem(files)
    done = cp("test", "1A")
    assert done.returncode == 1 and message in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("wrong", ["--case=9", "--python=nowhere", "--judge=nobody", "--all"])
def test_a_wrong_call_exits_2(cp, problem, wrong):
    problem()
    done = cp("test", "1A", wrong)
    assert (done.returncode, done.stdout) == (2, "") and "hint" in done.stderr


def test_an_interactive_problem_with_no_interactor_is_built_but_not_passed(cp, problem, archive):
    problem(toml="interactive = true")
    done = cp("test", "1A")
    assert done.returncode == 1 and "no interactor.py" in done.stderr
    assert (archive / "dist/codeforces/1A.py").exists()


def test_a_failed_dialogue_is_shown_both_ways(cp, problem):
    problem({"interactor.py": "print(5)\nexit(input() != '11')\n"})
    shown = cp("test", "1A").stdout
    assert "  transcript\n    interactor < 5\n    solution   > 10\n" in shown and "WA" in shown


def test_an_executable_checker(cp, problem):
    folder = problem({"checker": '#!/bin/sh\ngrep -q 42 "$2"\n', "samples/1.out": "any 42\n"})
    (folder / "checker").chmod(0o755)
    assert verdicts(cp("test", "1A", "--json")) == ["AC", "AC"]


def test_a_checker_may_use_the_library_and_its_crash_is_fail(cp, problem, archive):
    library(archive, "raise KeyError(x)")
    problem({"checker.py": "from cplib.twice import twice\ntwice(1)\n"})
    shown = cp("test", "1A").stdout
    assert "FAIL: the checker crashed" in shown and "KeyError: 1" in shown
    assert "WA" not in shown and "host.py" not in shown


@pytest.mark.parametrize(
    ("toml", "source"),
    [
        ('input_file = "a.in"', "print(2 * int(input()))"),
        ('output_file = "a.out"', "print(2 * int(input()))"),
        (
            'input_file = "a.in"\noutput_file = "a.out"',
            "with open('a.out', 'w') as out: print(2 * int(open('a.in').read()), file=out)",
        ),
        ("stack_size = 64", "def f(n): return n and f(n - 1) + 1\nprint(f(42000) // 1000)"),
    ],
)
def test_named_files_and_a_big_stack_hold_for_both_versions(cp, problem, toml, source):
    folder = problem({"solution.py": source}, toml=toml)
    assert verdicts(cp("test", "1A", "--json")) == ["AC", "AC"]
    assert not list(folder.glob("a.*"))


def test_dmoj_has_no_exit(cp, problem):
    problem(
        {"solution.py": "import sys\nprint(sys.flags.no_site)\n", "samples/1.out": "1"}, "dmoj/a"
    )
    assert verdicts(cp("test", "dmoj/a", "--json"))[1] == "AC"


def test_an_installed_package_reaches_pypy(cp, problem, interpreter):
    source = "from sortedcontainers import SortedSet\nprint(SortedSet([50, 42])[0])\n"
    problem({"solution.py": source}, "atcoder/abc1_a")
    done = cp("test", "abc1_a", "--json", "--python", interpreter("pypy"))
    assert verdicts(done) == ["AC", "AC"]


def test_debug_is_true_only_when_asked(cp, cpkit, problem, archive):
    problem({"solution.py": "from cplib.debug import DEBUG\nprint(0 if DEBUG else 42)\n"})
    assert verdicts(cp("test", "1A", "--json", "--debug")) == ["WA"]
    assert cpkit("run", "1A").stdout == "0\n"
    assert not (archive / "dist").exists()
    assert verdicts(cp("test", "1A", "--json")) == ["AC", "AC"]


def test_run_passes_on_input_and_exit_status(cpkit, tmp_path):
    write_files(tmp_path, {"a.py": "import cplib.debug\nprint(input())\nexit(5)\n"})
    done = cpkit("run", "a.py", cwd=tmp_path, stdin="hello\n")
    assert (done.returncode, done.stdout, done.stderr) == (5, "hello\n", "")


def test_all_survives_a_broken_problem_and_retests_only_what_changed(cp, problem, archive):
    library(archive)
    problem(TWICE)
    problem(name="codeforces/2A")
    problem({"problem.toml": "oops"}, "codeforces/3A")
    problem({"solution.py": None}, "codeforces/4A")

    def tested(*flags):
        done = cp("test", "--all", *flags)
        assert done.returncode == 1 and "1 skipped, with no solution" in done.stdout
        return [line[11:13] for line in done.stdout.splitlines() if line.endswith("  1 passed")]

    assert tested() == ["1A", "2A"]
    library(archive, "return x + x")
    assert tested() == ["1A"]
    write_files(archive, {"solutions/codeforces/2A/samples/1.out": "42 \n"})
    assert tested() == ["2A"]
    (archive / "dist/codeforces/1A.py").unlink()
    done = cp("test", "--all", "--json")
    assert verdicts(done) == ["AC"] * 4 and "2 skipped, unchanged" in done.stderr
    assert (archive / "dist/codeforces/1A.py").exists()
    assert tested("--rerun") == ["1A", "2A"]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_the_tool(problem, archive, tmp_path, is_running, how):
    pids, scratch = tmp_path / "pids", tmp_path / "scratch"
    scratch.mkdir()
    source = f"""
        import os, time
        os.fork()
        with open({str(pids)!r}, "a") as file:
            print(os.getpid(), file=file)
        time.sleep(1000)
    """
    problem({"solution.py": source}, "generic/a", toml="time_limit = 90")
    with subprocess.Popen(
        [*CPKIT, "test", "generic/a", "-j1"],
        cwd=archive,
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as tool:
        wait_for(lambda: pids.exists() and len(pids.read_text().split()) == 2)
        tool.send_signal(how)
        assert tool.communicate(timeout=60)[1] == b""
    wait_for(lambda: not any(map(is_running, pids.read_text().split())))
    if how == signal.SIGINT:
        assert tool.returncode in (130, -signal.SIGINT) and os.listdir(scratch) == []


def test_watch_reruns_on_every_kind_of_save(problem, archive, tmp_path, monkeypatch):
    folder, log = problem(TWICE), tmp_path / "log"
    saves = [
        (lambda: None, ["RE"]),  # the library module is missing
        (lambda: library(archive), ["AC"] * 2),
        (lambda: library(archive, "return 3 * x"), ["WA"] * 2),
        (lambda: write_files(folder, {"samples/2.in": "1"}), ["WA"] * 2 + ["RAN"] * 2),
        (lambda: write_files(folder, {"solution.py": "print(42)"}), ["AC"] * 2 + ["RAN"] * 2),
    ]

    def latest():
        lines = log.read_text().split("\n")[:-1]
        return [row["verdict"] for row in json.loads(lines[-1])["results"]] if lines else None

    command = [*CPKIT, "test", "1A", "--watch", "--json"]
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # a killed tool leaves its scratch folder
    with log.open("w") as output, subprocess.Popen(command, cwd=archive, stdout=output) as tool:
        try:
            for save, expected in saves:
                save()
                wait_for(lambda expected=expected: latest() == expected)
        finally:
            tool.kill()


def test_add_takes_piped_text_and_overwrites_nothing(cpkit, problem):
    samples = problem({"samples/added-1.out": "mine"}) / "samples"
    assert cpkit("add", "1A", "--answer", "8", stdin="\ufeff4\r\n5").returncode == 0
    assert (samples / "added-2.in").read_bytes() == b"4\n5\n"
    assert (samples / "added-2.out").read_bytes() == b"8\n"
    assert "already" in cpkit("add", "1A", "--name", "1", stdin="4").stderr
    assert "empty" in cpkit("add", "1A", stdin="\n").stderr
    assert cpkit("add", "1A", "--name", "../x", stdin="4").returncode == 2
    assert len(list(samples.iterdir())) == 5 and (samples / "1.in").read_text() == "21\n"


def test_add_asks_a_terminal_for_both(problem, archive):
    samples = problem() / "samples"
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"4\n\x048\n\x04")
    subprocess.run([*CPKIT, "add", "1A"], cwd=archive, stdin=terminal, check=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert [(samples / f"added-1.{end}").read_text() for end in ("in", "out")] == ["4\n", "8\n"]


@pytest.mark.parametrize(
    ("file", "line", "is_old"),
    [
        ("checker.py", "from cplib.checking import read_case", True),
        ("checker.py", "from cplib.dsu import Misspelt", False),
        ("solution.py", "from cplib.dsu import DSU", True),
    ],
)
def test_a_failed_import_tells_of_an_outdated_library(cp, problem, archive, file, line, is_old):
    write_files(archive, {"solutions/cplib/dsu.py": ""})
    (archive / "solutions/cplib/checking.py").unlink()
    problem({file: line})
    done = cp("test", "1A")
    assert (done.returncode, "`cp init`" in done.stdout + done.stderr) == (1, is_old), done
