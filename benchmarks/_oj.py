"""The peer for the suites that measure testing: `oj`, from online-judge-tools-ng."""

import sys
from collections.abc import Mapping
from pathlib import Path

from benchmarks.harness import tool

# It has no switch for its update check, which would go to the network.
_WITHOUT_UPDATE_CHECK = (
    "from onlinejudge_command import main, update_checking\n"
    "update_checking.run = lambda: True\n"
    "main.main()"
)


def oj(*arguments: str) -> list[str]:
    tool("oj")
    return [sys.executable, "-c", _WITHOUT_UPDATE_CHECK, *arguments]


def make_problem(archive: Path, name: str, files: Mapping[str, str]) -> Path:
    """Write a Codeforces problem into an archive, which is started if need be."""
    folder = archive / "solutions" / "codeforces" / name
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    (archive / "pyproject.toml").write_text("[tool.cpkit]\n")
    return folder
