"""Lets `pytest` test an archive. It loads in every pytest run, so the work is imported late."""

from collections.abc import Generator
from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    choices = ("pypy", "cpython", "cpp")
    parser.getgroup("cpkit").addoption(
        "--runtime", type=str.lower, choices=choices, help="Test the solutions for this runtime."
    )


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(
    file_path: Path, parent: pytest.Collector
) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
    collectors = yield
    if file_path.name == "solution.py" and file_path.parts[-4:-3] == ("solutions",):
        from bundler.cli.pytest_items import ProblemFile, is_archived

        if is_archived(file_path):  # in place of the others: a solution must not be imported
            return [ProblemFile.from_parent(parent, path=file_path)]
    return collectors
