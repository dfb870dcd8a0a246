"""The command line and environment for each kind of program."""

import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from bundler.files import blaming
from bundler.grade.guests import ALONE, HOST
from bundler.grade.guests.host import UTF16_MARKS
from bundler.grade.processes import Command

# Anything else might be read by a program (LOCAL=1) or change Python's ways (PYTHONUNBUFFERED).
_INHERITED = (
    *("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYENV_ROOT"),
    *("SYSTEMROOT", "USERPROFILE", "TEMP", "TMP"),
)


class Script(NamedTuple):
    """A Python program and what it may import."""

    path: Path
    roots: Sequence[Path] = ()
    packages: Mapping[str, Path] = MappingProxyType({})  # installed ones, by name
    sources: Sequence[Path] = ()


def clean_environment() -> dict[str, str]:
    kept = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return {**kept, "LANG": "C.UTF-8", "PYTHONUTF8": "1"}


def python_command(
    python: str, script: Script, links: Path, *, site: bool = True, alone: bool = False
) -> Command:
    """Run a script with its packages linked into the folder `links`.

    With `alone`, the interpreter's own installed packages are hidden.
    """
    path = [*script.roots]
    if script.packages:
        path.append(_link(script.packages, links))
    if alone:
        path.append(ALONE)
    env = clean_environment()
    if path:
        env["PYTHONPATH"] = os.pathsep.join(map(str, path))
    if script.roots:  # a .pyc file would miss an edit made within the same second
        env["PYTHONDONTWRITEBYTECODE"] = "1"
    flags = ("-S",) * (not site) + ("-s",) * alone
    command = Command((python, *flags), (str(script.path),), env, tuple(script.sources))
    return hosted(command, "run") if any(map(_is_utf16, script.sources)) else command


def hosted(command: Command, role: Literal["run", "judge", "generate", "deep"]) -> Command:
    """Run a Python command under guests/host.py."""
    argv = command.argv[2:] if command.argv[0] == str(HOST) else command.argv
    return command._replace(argv=(str(HOST), role, *argv))


def with_arguments(command: Command, *arguments: object) -> Command:
    return command._replace(argv=(*command.argv, *map(str, arguments)))


def with_variables(command: Command, **variables: str) -> Command:
    return command._replace(env={**command.env, **variables})


def _is_utf16(path: Path) -> bool:
    with blaming(path, "read"), path.open("rb") as file:
        return file.read(2) in UTF16_MARKS


def _link(packages: Mapping[str, Path], folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for source in packages.values():
        try:
            (folder / source.name).symlink_to(source, source.is_dir())
        except OSError:  # Windows may forbid links
            (shutil.copytree if source.is_dir() else shutil.copy)(source, folder / source.name)
    return folder
