"""`cp listen --watch`, on a free port of this machine."""

import re
import subprocess
import sys

import pytest

from tests.intake.helpers import payload
from tests.intake.test_listen import post


@pytest.mark.slow
def test_it_files_a_contest_and_tests_whichever_solution_is_saved(archive):
    command = [sys.executable, "-P", "-m", "bundler", "listen", "--watch", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=archive, **pipes) as process:

        def read_until(pattern):
            return next(found for line in process.stdout if (found := re.search(pattern, line)))

        try:
            port = int(read_until(r"localhost:(\d+)")[1])
            read_until("Watching")
            for letter in "AB":
                post(port, payload(url=f"https://codeforces.com/contest/77/problem/{letter}"))
                read_until(f"^new .*77{letter}")
            for letter, printed, summary in (("B", 3, "passed"), ("A", 4, "failed")):
                draft = archive / "draft"
                draft.write_text(f"print({printed})\n")
                draft.replace(archive / f"solutions/codeforces/77{letter}/solution.py")
                assert read_until(r"1 (\w+)  dist/codeforces/77(.)").groups() == (summary, letter)
        finally:
            process.terminate()
        assert process.wait(60) == 0
