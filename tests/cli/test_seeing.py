"""What a failure shows, and running by hand."""

import pytest

from bundler.cli.views.outputs import side_by_side
from bundler.grade.compare import Comparison
from bundler.grade.differing_tokens import mark_differences

SUMS = {"samples/1.in": "3\n1 2\n3 4\n5 6\n", "samples/1.out": "3\n7\n11\n"}
EACH = "for _ in range(int(input())):\n    a, b = map(int, input().split())\n"


@pytest.mark.parametrize(
    ("output", "answer", "rules", "marked"),
    [
        (b"YES\nNO\nNO\n", b"NO\nNO\nYES\n", Comparison(), ({0, 2}, {0, 2})),
        (b"here 1\n2\n", b"1\n2\n", Comparison(), ({0}, set())),
        (b"yes 1.0001 3\n", b"YES 1.0 4\n", Comparison("tokens", True, 0.01), ({2}, {2})),
        (b"", b"1\n", Comparison(), (set(), {0})),
    ],
)
def test_marks_follow_the_comparison(output, answer, rules, marked):
    assert tuple(side.tokens for side in mark_differences(output, answer, rules)) == marked


def test_side_by_side():
    output, answer = mark_differences(b"1\n\x1b 9\n3\n", b"1\n2\n", Comparison())
    assert side_by_side(answer, output, ("expected", "got")) == [
        "    expected   got",
        "1 | 1          1",
        "2 | 2          \\x1b 9   <",
        "  | ^          ^^^^ ^",
        "3 |            3        <",
    ]


def test_a_wrong_answer_names_its_test_case_and_the_way_out_once(problem, cp):
    solution = f"from cplib.debug import debug\n{EACH}    debug(a=a)\n    print(a + min(b, 4))"
    problem({**SUMS, "samples/2.in": "1\n0 9\n", "samples/2.out": "9\n", "solution.py": solution})
    out = cp("test", "1A").stdout
    assert "test case 3 of 3 is the first to differ\n  its input\n    5 6\n" in out
    assert "its output\n    9\n" in out
    assert "3 | 11         9     <" in out
    assert "a=5" in out
    assert (out.count("--with checker"), out.count("test case")) == (1, 1)


@pytest.mark.parametrize(
    ("input", "answer", "solution", "said"),
    [
        (*SUMS.values(), f"t = 0\n{EACH}    t += a + b\n    print(t)", "Alone it passes"),
        (*SUMS.values(), f"{EACH}    print(a + b + 0 // (a - 5))", "test case 3 of 3 crashed"),
        (
            "1\n2\n3\n0\n",
            "Case #1: 1\nCase #2: 4\nCase #3: 9\n",
            "for i, n in enumerate(iter(input, '0'), 1): print(f'Case #{i}:', min(int(n) ** 2, 5))",
            "test case 3 of 3 is",
        ),
        (
            "2\n1\n2\n",
            "1 1\n2 2\n",
            "for _ in range(int(input())): print(input())",
            "test case 1 of 2 is",
        ),
        # Nothing tells: all is read first; queries on one array; a running total.
        (*SUMS.values(), "for line in open(0).readlines()[1:]: print(line[0])", None),
        (
            "2\n5 6\n0\n1\n",
            "5\n7\n",
            "n = int(input()); a = input().split()\nfor _ in range(n): print(a[int(input())])",
            None,
        ),
        (SUMS["samples/1.in"], "1\n4\n10\n", f"t = 0\n{EACH}    t += a\n    print(t)", None),
    ],
)
def test_the_order_of_reads_and_prints(problem, cp, input, answer, solution, said):
    problem({"samples/1.in": input, "samples/1.out": answer, "solution.py": solution})
    done = cp("test", "1A", "--debug")
    assert done.returncode == 1
    assert said in done.stdout if said else "test case" not in done.stdout


def test_debug_shows_all_of_stdout(problem, cp):
    lines = "".join(f"{n}\n" for n in range(20_000))
    solution = "print(*range(20_000), sep='\\n')\nbreakpoint()\n1 / int(input())"
    problem({"samples/1.out": lines, "samples/2.in": "0\n", "solution.py": solution})
    out = cp("test", "1A", "--debug").stdout
    assert (out.count("    10000\n"), out.count("    19999\n")) == (2, 2)


def test_the_debugger_takes_commands_while_the_program_reads_its_case(problem, cpkit):
    solution = "a = input()\nbreakpoint()\nb = input()\nprint(a, b)\nprint(1 // int(b))\n"
    problem({"samples/1.in": b"\xef\xbb\xbf7\r\n0", "solution.py": solution})
    done = cpkit("run", "1A", "--case", "1", "--pdb", stdin="p a * 3\nc\np b * 4\nq\n")
    assert (done.returncode, done.stdout) == (1, "7 0\n")
    assert all(text in done.stderr for text in ("'777'", "ZeroDivisionError", "'0000'"))
    assert "host.py" not in done.stderr


def test_a_case_goes_into_the_input_file(problem, cp):
    solution = "open('out.txt', 'w').write(open('in.txt').read() * 2)"
    folder = problem({"solution.py": solution}, toml='input_file="in.txt"\noutput_file="out.txt"')
    assert cp("run", "1A", "--case", "1").stdout == "21\n21\n"
    assert not (folder / "in.txt").exists()
    assert cp("run", "1A", "--case", "9").returncode == 2


def test_a_package_that_only_the_judge_has(archive, problem, cp):
    with (archive / "pyproject.toml").open("a") as file:
        file.write('[tool.cpkit.judges.atcoder.runtimes.cpython]\npackages = ["only_there"]\n')
    folder = problem({"solution.py": "def f():\n    import only_there\nf()\n"}, "atcoder/abc1_a")
    for command in ("test", "run"):
        done = cp(command, "abc1_a")
        assert (done.returncode, " only_there`" in done.stderr) == (1, True)
        assert "Traceback" not in done.stdout + done.stderr
    assert (archive / "dist/atcoder/abc1_a.py").exists()
    (folder / "solution.py").write_text("try: import only_there\nexcept ImportError: print(42)\n")
    assert cp("test", "abc1_a", "--debug").returncode == 0


@pytest.mark.parametrize(
    ("role", "toml"),
    [
        ("checker", "tolerance = 0.1\nignore_case = true"),
        ("brute,checker,interactor", ""),
    ],
)
def test_skeletons_accept_and_reject(problem, cp, role, toml):
    folder = problem({"samples/2.in": "1\n", "samples/2.out": "3\n"}, toml=toml)
    assert cp("new", "a", "--with", role).returncode == 0
    out = cp("test", "1A", "--debug").stdout
    assert "case 1  AC" in out
    assert "case 2  WA: the " in out
    assert "--with checker" not in out
    if "interactor" in role:
        assert "solution   > 42" in out
        assert [cp("run", "1A", "--case", name).returncode for name in "12"] == [0, 1]
    assert (folder / "solution.py").read_text() == "print(2 * int(input()))\n"


def test_a_skeleton_is_not_written_for_an_imported_protocol(problem, cp):
    folder = problem(toml='checker_style = "kattis"')
    assert "remove checker_style" in cp("new", "1A", "--with", "checker").stderr
    assert not (folder / "checker.py").exists()


def test_a_skeleton_replaces_no_helper(problem, cp):
    folder = problem({"checker.cpp": "", "brute.py": "mine"})
    assert cp("new", "1A", "--with", "checker,brute").stderr.count("was kept") == 2
    assert not (folder / "checker.py").exists()
    assert (folder / "brute.py").read_text() == "mine"
    assert "did you mean 'brute'" in cp("new", "2A", "--with", "brut").stderr
    assert not (folder.parent / "2A").exists()
