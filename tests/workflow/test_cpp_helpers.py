"""Helpers in C++, and executables."""

import os
import shutil
import subprocess
import sys

import pytest

from bundler.base.cache import Cache
from bundler.base.diagnostics import UserError
from bundler.grade.compare import Comparison
from bundler.grade.judge import Trial, execute
from bundler.grade.model import Rules, Solution
from bundler.run.compiler import compiled
from bundler.run.limits import MB, Limits
from bundler.run.model import Command
from tests.support import write_files

needs_compiler = pytest.mark.skipif(not shutil.which("c++"), reason="no C++ compiler")


def program(body):
    return f"#include <stdio.h>\nint main(int, char **argv) {{ int n; {body}; }}\n"


@pytest.fixture
def status_of(tmp_path):
    """Compile checker.cpp among some files, and run it."""

    def run(files):
        folder = write_files(tmp_path / "a folder", files)
        executable = compiled(folder / "checker.cpp", Cache(tmp_path / "cache"), tmp_path, print)
        return subprocess.run([executable]).returncode

    return run


@needs_compiler
@pytest.mark.slow
def test_it_is_compiled_once_and_again_when_a_header_changes(
    status_of, tmp_path, monkeypatch, capsys
):
    source = "#include <testlib.h>\nint main() { return N; }\r\n".encode("utf-16")
    elsewhere = write_files(tmp_path / "include", {"testlib.h": "const int N = 1;"})
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(elsewhere))
    assert status_of({"checker.cpp": source}) == 1
    assert status_of({"testlib.h": '#include "my n.h"', "my n.h": "const int N = 2;"}) == 2
    assert status_of({"my n.h": "const int N = 3;"}) == 3
    (stored,) = (tmp_path / "cache/executables").iterdir()
    assert status_of({}) == 3 and capsys.readouterr().out.count("checker.cpp") == 3
    stored.write_bytes(b"damaged")
    assert status_of({}) == 3


@needs_compiler
@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('#include "nowhere.h"', "put nowhere.h beside checker.cpp"),
        ("\nint x = ;", "checker.cpp:2"),
    ],
)
def test_what_does_not_compile_is_a_clear_error(status_of, source, message):
    with pytest.raises(UserError, match=message):
        status_of({"checker.cpp": source})


def test_with_no_compiler_only_an_up_to_date_executable_will_do(cp, problem, monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    checker = problem({"checker.cpp": "", "checker": '#!/bin/sh\ncmp "$2" "$3"\n'}) / "checker"
    checker.chmod(0o755)
    assert cp("test", "1A").returncode == 0
    os.utime(checker, (1, 1))
    done = cp("test", "1A")
    assert done.returncode == 1 and "CXX names 'no-such-compiler'" in done.stderr


@needs_compiler
@pytest.mark.slow
def test_a_stress_run_with_every_helper_in_cpp(cp, problem):
    read = 'fscanf(fopen(argv[{}], "r"), "%d", &{})'.format
    files = {
        "solution.py": "print(2 * (int(input()) % 3))\n",
        "gen.cpp": program("puts(argv[1])"),
        "brute.cpp": program('scanf("%d", &n); printf("%d\\n", 2 * n)'),
        "checker.cpp": program(f"int m; {read(2, 'n')}; {read(3, 'm')}; return n != m"),
    }
    folder = problem(files)
    assert "the checker rejected it" in cp("stress", "1A", "--runs", "5").stdout
    assert (folder / "samples/stress-3.out").read_text() == "6\n"


@needs_compiler
@pytest.mark.slow
def test_an_interactor_in_cpp(cp, problem):
    problem(
        {"interactor.cpp": program('puts("4"); fflush(stdout); scanf("%d", &n); return n != 8')}
    )
    assert cp("test", "1A").returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the linker sets the stack")
def test_a_compiled_program_may_spend_its_memory_on_stack(runner):
    shell = Solution(Command((), ("/bin/sh", "-c", "ulimit -s"), {}))
    _, output = execute(runner, Rules(Limits(5, 48 * MB), Comparison()), shell, Trial(b"", None))
    assert int(output) == 48 * 1024


@needs_compiler
@pytest.mark.slow
def test_a_checker_in_cpp_may_recurse_through_100_mb(cp, problem):
    deep = "int down(int n) { volatile char a[1000]; *a = 1; return n ? down(n - 1) + *a : 0; }\n"
    read = 'if (fscanf(fopen(argv[2], "r"), "%d", &n) < 1) return 1'
    problem({"checker.cpp": deep + program(f"{read}; return down(100000) != 99958 + n")})
    assert cp("test", "1A").returncode == 0
