"""The command line and environment for each kind of program."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from bundler.run.guests import ALONE, HOST, REPLAY
from bundler.run.guests.host import HIDDEN, ROOTS
from bundler.run.model import Command

# Anything else might be read by a program (LOCAL=1) or change Python's ways (PYTHONUNBUFFERED).
_INHERITED = (
    *("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYENV_ROOT"),
    *("SYSTEMROOT", "USERPROFILE", "TEMP", "TMP"),
)

HostRole = Literal["run", "judge", "generate", "deep", "roomy", "order"]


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
    is_odd = any(os.pathsep in str(root) for root in script.roots)
    path = [] if is_odd else [*script.roots]
    if script.packages:
        path.append(_link(script.packages, links))
    if alone:
        path.append(ALONE)
    env = clean_environment()
    if is_odd:
        env[ROOTS] = "\n".join(map(str, script.roots))
    if path:
        env["PYTHONPATH"] = os.pathsep.join(map(str, path))
    if script.roots:  # leave nothing among the user's files
        env["PYTHONDONTWRITEBYTECODE"] = "1"
    flags = [flag for flag, is_wanted in (("-S", not site), ("-s", alone)) if is_wanted]
    command = Command((python, *flags), (str(script.path),), env, tuple(script.sources))
    # The host costs a few milliseconds, so it runs only what Python alone would get wrong.
    may_be_stale = any((path.parent / "__pycache__").exists() for path in script.sources)
    if is_odd or script.path.is_symlink() or may_be_stale:
        return hosted(command, "run")
    return command


def hosted(command: Command, role: HostRole) -> Command:
    """Run a Python command under guests/host.py."""
    argv = command.argv[2:] if command.argv[0] == str(HOST) else command.argv
    return command._replace(argv=(str(HOST), role, *argv))


def hiding(command: Command, modules: Sequence[str]) -> Command:
    """Make a Python command's imports of some modules fail."""
    if not modules:
        return command
    return with_variables(hosted(command, "run"), **{HIDDEN: " ".join(modules)})


def replaying(said: Path) -> Command:
    """Stand in for a solution in a dialogue, by printing a file."""
    return Command((sys.executable, "-I", "-S"), (str(REPLAY), str(said)), clean_environment())


def with_arguments(command: Command, *arguments: object) -> Command:
    return command._replace(argv=(*command.argv, *map(str, arguments)))


def with_variables(command: Command, **variables: str) -> Command:
    return command._replace(env={**command.env, **variables})


def _link(packages: Mapping[str, Path], folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for source in packages.values():
        try:
            (folder / source.name).symlink_to(source, source.is_dir())
        except OSError:  # Windows may forbid links
            (shutil.copytree if source.is_dir() else shutil.copy)(source, folder / source.name)
    return folder
