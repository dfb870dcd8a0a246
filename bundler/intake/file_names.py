"""What a file's name says apart from its problem: which version it is, and of what."""

import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

MAIN_NAMES = ("solution", "main", "sol", "solve")
TOOLS = "gen(?:erat(?:e|or))?|brute.*|naive|checker|interactor|stress"
FAILED = "tle|mle|wa|re|slow|old|test|sample"
INDEX = re.compile(r"(?i)[a-z]\d{0,2}|ex\d{0,2}|\d{1,3}")  # a problem's place in its contest

# A file of such a name is told by its folder.
_NAMELESS = {*MAIN_NAMES, "samples", "sample", "tests", "data", "page", "index", "readme"}
_NAMELESS |= {"notes", "editorial", "writeup"}
_SURE_TAGS = r"v(?:er)?\d+|py(?:thon)?[23]|pypy|tle|mle"  # no title ends in one of these
_TAGS = rf"{_SURE_TAGS}|{TOOLS}|{FAILED}|ac|alt|copy|fast|new|opt|other|review"
_TAGGED = re.compile(rf"(?i)(.+?)[-_. ]+((?:{_TAGS})\d*)")
_ID = re.compile(rf"{INDEX.pattern}|.*\d[-_ ]?[a-z]?\d?")
_PYTHON_FOLDER = re.compile(r"(?i)(?:py|python|pypy)[-_ ]?(?:([23])(?:\.\d+)?)?")


class Version(NamedTuple):
    base: str
    tag: str = ""  # in lower case


def version_of(path: Path) -> Version:
    """Read D_TLE.py as a version of D, but Turing_Test.py as one of Turing only beside that."""
    stem = stem_of(path)
    if path.suffix.lower() != ".py":
        return Version(stem)
    if found := _TAGGED.fullmatch(stem):
        base, tag = found[1], found[2].lower()
        if re.fullmatch(_SURE_TAGS, tag) or _ID.fullmatch(base) or _is_beside(base, path):
            return Version(base, tag)
    base, *rest = re.split(r"[-_. ]+", stem, maxsplit=1)
    if rest and INDEX.fullmatch(base) and _is_beside(base, path):
        return Version(base, rest[0].lower())
    return Version(stem)


def stem_of(path: Path) -> str:
    """Drop a file's suffix, and the " (1)" of a second download."""
    return re.sub(r" ?\(\d+\)$", "", path.name if path.is_dir() else path.stem)


def is_nameless(path: Path) -> bool:
    return version_of(path).base.lower() in _NAMELESS


def telling_folders(path: Path) -> list[str]:
    """Name the folders above a path, but for those such as Py3/, which tell no problem apart."""
    return [name for name in path.parts[1:-1] if not _PYTHON_FOLDER.fullmatch(name)]


def says_python_2(path: Path) -> bool:
    names = (path.parent.name, path.parent.parent.name, version_of(path).tag)
    return any((found := _PYTHON_FOLDER.fullmatch(name)) and found[1] == "2" for name in names)


def neighbours(path: Path) -> tuple[Path, ...]:
    """List the Python files and the folders beside a path, itself included."""
    with suppress(OSError):
        return _entries(path.parent, path.parent.stat().st_mtime_ns)
    return ()


@lru_cache(maxsize=64)
def _entries(folder: Path, changed: int) -> tuple[Path, ...]:
    with os.scandir(folder) as entries:
        return tuple(Path(e) for e in entries if e.name.lower().endswith(".py") or e.is_dir())


def _is_beside(stem: str, path: Path) -> bool:
    spellings = {stem, stem.lower(), stem.upper()}
    return any(os.path.isfile(path.parent / f"{each}.py") for each in spellings)
