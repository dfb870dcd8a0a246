import sys
from pathlib import Path
from subprocess import CompletedProcess
from textwrap import dedent

import pytest

from bundler.cli import main
from bundler.grade.commands import Script, hosted, python_command, with_variables
from bundler.grade.compare import Comparison
from bundler.grade.judge import Trial, judge
from bundler.grade.limits import MB, Limits
from bundler.grade.model import Rules, Solution
from bundler.grade.runner import open_runner
from tests.support import write_files


@pytest.fixture(scope="module")
def runner():
    with open_runner(2) as runner:
        yield runner


@pytest.fixture
def script(tmp_path):
    """Turn source text into a command."""

    def make(source, name="solution.py", python=sys.executable):
        (tmp_path / name).write_text(dedent(source))
        return python_command(python, Script(tmp_path / name), tmp_path / "packages")

    return make


@pytest.fixture
def grade(runner, script):
    """Judge source text on one case; `checker` and `interactor` are source text too."""

    def run(source, input=b"", answer=b"", *, time=5, memory=256, output=64, **options):
        for role in ("checker", "interactor"):
            if isinstance(options.get(role), str):
                command = hosted(script(options[role], f"{role}.py"), "judge")
                options[role] = with_variables(command, PYTHONUNBUFFERED="1")
        python, using = options.pop("python", sys.executable), options.pop("runner", runner)
        solution = Solution(script(source, python=python), options.pop("as_submitted", False))
        rules = Rules(Limits(time, memory * MB, output * MB), Comparison(), **options)
        return judge(using, rules, solution, Trial(input, answer))

    return run


@pytest.fixture
def problem(archive):
    """Add a problem to the archive; by default it doubles a number, on CPython."""

    def add(files=(), name="codeforces/1A", toml=""):
        usual = {
            "solution.py": "print(2 * int(input()))\n",
            "problem.toml": f'runtime = "cpython"\n{toml}\n',
            "samples/1.in": "21\n",
            "samples/1.out": "42\n",
        }
        chosen = {path: text for path, text in (usual | dict(files)).items() if text is not None}
        return write_files(archive / "solutions" / name, chosen)

    return add


@pytest.fixture
def cp(archive, monkeypatch, capsys):
    """Like `cpkit`, but in this process, which has imported the bundler already."""

    def run(*arguments):
        monkeypatch.chdir(archive)
        monkeypatch.setattr(sys, "argv", ["cpkit", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return CompletedProcess(arguments, stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def is_running():
    def check(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False

    if sys.platform != "linux":
        pytest.skip("needs /proc")
    return check
