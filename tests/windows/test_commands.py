import json
import os
import subprocess
import sys
from textwrap import dedent

import pytest

from tests.pack.bundling import alone, bundle
from tests.support import ROOT

SLACK = "time_limit = 30"


def test_a_first_session(cpkit, tmp_path):
    (home := tmp_path / "my archive é").mkdir()
    assert cpkit("init", cwd=home).returncode == cpkit("new", "1A", cwd=home).returncode == 0
    folder = home / "solutions" / "codeforces" / "1A"
    (folder / "problem.toml").write_text(f'{SLACK}\ncompare = "exact"')
    (folder / "solution.py").write_text("from cplib.games import mex\nprint(mex([int(input())]))")
    assert cpkit("add", "1A", "--answer", "1", stdin="0\n", cwd=home).returncode == 0
    result = cpkit("test", "1A", "--json", cwd=home)
    rows = json.loads(result.stdout)["results"]
    assert [row["verdict"] for row in rows] == ["AC", "AC"], result
    assert all(row["memory_mb"] > 1 for row in rows)
    assert "def mex" in (home / "dist" / "codeforces" / "1A.py").read_text()


def test_an_interactive_problem(cp, problem):
    interactor = """
        import sys
        print(open(sys.argv[1]).read().strip())
        print(input(), file=open(sys.argv[2], "w"))
    """
    folder = problem({"interactor.py": interactor}, toml=f'{SLACK}\ncompare = "exact"')
    assert cp("test", "1A").returncode == 0
    (folder / "samples" / "1.out").write_text("43\n")
    assert "WA" in cp("test", "1A").stdout


def test_a_stress_run_saves_what_it_finds(cp, problem):
    files = {
        "gen.py": "import sys; print(sys.argv[1])",
        "brute.py": "n = int(input()); print(2 * n + (n == 2))",
    }
    folder = problem(files, toml=SLACK)
    assert cp("stress", "1A", "--runs", "2").returncode == 1
    assert (folder / "samples" / "stress-2.in").read_bytes() == b"2\n"
    assert (folder / "samples" / "stress-2.out").read_bytes() == b"5\n"


def test_an_old_console_gets_colours_and_not_their_codes(tmp_path):
    source = """
        import colorama.ansitowin32, colorama.win32, ctypes, sys
        from bundler.cli.output import paint
        from bundler.cli.streams import prepare_streams
        colorama.ansitowin32.enable_vt_processing = lambda descriptor: False
        prepare_streams()
        print(paint("AC", "green"), flush=True)
        kernel, count = ctypes.windll.kernel32, ctypes.byref(ctypes.c_uint32())
        screen = ctypes.c_void_p(kernel.GetStdHandle(-11))
        text, colour = ctypes.create_unicode_buffer(3), ctypes.c_uint16()
        kernel.ReadConsoleOutputCharacterW(screen, text, 2, 0, count)
        kernel.ReadConsoleOutputAttribute(screen, ctypes.byref(colour), 1, 0, count)
        open("seen", "w").write(f"{text.value} {colour.value & 7}")
    """
    env = os.environ | {"NO_COLOR": "", "TERM": ""}
    options = {"cwd": tmp_path, "env": env, "creationflags": subprocess.CREATE_NO_WINDOW}
    subprocess.run([sys.executable, "-c", dedent(source)], check=True, **options)
    assert (tmp_path / "seen").read_text() == "AC 2"  # 2 is green


@pytest.mark.parametrize("case", sorted(ROOT.glob("tests/cases/io-*")), ids=lambda case: case.name)
def test_a_bundle_reads_and_prints_as_its_source_does(case, tmp_path):
    given = (case / "input.txt").read_bytes() if (case / "input.txt").exists() else b""

    def behaviour(script):
        done = subprocess.run(
            [sys.executable, "-B", script],
            input=given.replace(b"\n", b"\r\n"),  # as Codeforces has it
            capture_output=True,
            env=os.environ | {"PYTHONUTF8": "1"},
        )
        return done.stdout, done.returncode

    original = behaviour(case / "main.py")
    assert original[0]
    for text in {bundle(case, runtime=runtime).text for runtime in ("pypy", "cpython")}:
        assert behaviour(alone(text, tmp_path)) == original
