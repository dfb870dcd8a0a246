"""The bundle that a problem's page offers. It is built afresh, for dist/ may hold an old one."""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from bundler.archive.problem import Problem
from bundler.archive.root import Archive

_LANGUAGES = {".py": "Python", ".cpp": "C++"}


class OfferedBundle(NamedTuple):
    name: str  # of its file
    text: str
    sources: Sequence[Path] = ()  # the user's files that it is built from

    @property
    def language(self) -> str:
        return _LANGUAGES[PurePath(self.name).suffix]


# Raises UserError when the build is refused.
Builder = Callable[[Problem], OfferedBundle]


def was_built(archive: Archive, problem: Problem) -> bool:
    """Building every problem of a large imported archive would take too long."""
    folder = archive.dist / problem.judge_key
    return any((folder / f"{problem.id}{suffix}").is_file() for suffix in _LANGUAGES)
