"""Turning off one lever or all, from the command line or in problem.toml."""

import pytest

from tests.support import write_files

FOLDER = "solutions/codeforces/1A"
PROGRAM = "queue = [1, 2]\nwhile queue:\n    print(queue.pop(0))\n"


def built(archive, cpkit, *flags, settings=""):
    write_files(archive, {f"{FOLDER}/solution.py": PROGRAM, f"{FOLDER}/problem.toml": settings})
    return cpkit("build", "1A", "-o", "-", *flags)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "settings", "has_deque", "has_write"),
    [
        ((), "", True, True),
        (("--without", "queues"), "", False, True),
        (("--without", "printing"), 'without = ["queues"]', False, False),
        (("--no-tune",), "", False, False),
    ],
)
def test_what_is_withheld_stays_as_written(archive, cpkit, flags, settings, has_deque, has_write):
    done = built(archive, cpkit, *flags, settings=settings)
    assert ("popleft" in done.stdout, "write(" in done.stdout) == (has_deque, has_write)
    assert ("pop-front" in done.stderr) != has_deque


def test_a_misspelt_flag_is_a_wrong_call(archive, cpkit):
    done = built(archive, cpkit, "--without", "queue")
    assert (done.returncode, "did you mean 'queues'?" in done.stderr) == (2, True)


def test_a_misspelt_setting_names_its_file(archive, cpkit):
    done = built(archive, cpkit, settings='without = ["launcher"]')
    assert done.returncode == 1
    assert "problem.toml" in done.stderr and "the levers are caches, " in done.stderr
