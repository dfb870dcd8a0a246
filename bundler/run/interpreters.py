"""The Pythons on this machine, and which of them is closest to a judge's."""

import os
import re
import shutil
import subprocess
import sys
from ast import literal_eval
from collections.abc import Iterator
from functools import cache
from glob import glob
from pathlib import Path
from typing import NamedTuple

from bundler.base.cache import digest, user_cache
from bundler.base.diagnostics import UsageError
from bundler.base.judges import RUNTIME_TITLES, PythonName, Version

OLDEST = (3, 6)

_PROBE = """\
import site, sys
folders = site.getsitepackages() + [site.getusersitepackages()] * bool(site.ENABLE_USER_SITE)
print(ascii([sys.executable, sys.implementation.name, list(sys.version_info[:2]), folders]))
"""
_FILE_NAMES = {
    "pypy": re.compile(r"pypy3(\.\d+)?(\.exe)?"),
    "cpython": re.compile(r"python3(\.\d+)?|python\.exe"),
}
_NICKNAME = re.compile(r"(pypy|cpython|python)?(?:3(?:\.(\d+))?)?")


class Interpreter(NamedTuple):
    executable: str
    runtime: PythonName
    version: Version
    site_packages: tuple[Path, ...]  # these folders need not exist

    def __str__(self) -> str:
        return f"{RUNTIME_TITLES[self.runtime]} 3.{self.version[1]}"


def closest(runtime: PythonName, level: Version | None, needed: Version = OLDEST) -> Interpreter:
    """Pick the stand-in for a judge's runtime among those that can run a `needed` program.

    CPython stands in where no PyPy will do. Of two equally near, the older is the stricter.
    """
    for name in dict.fromkeys((runtime, "cpython")):
        goal = level or (sys.version_info[:2] if name == "cpython" else (3, 99))
        if able := [python for python in installed(name) if python.version >= needed]:
            return min(able, key=lambda python: (abs(python.version[1] - goal[1]), python.version))
    return max(installed("cpython") or installed("pypy"), key=lambda python: python.version)


@cache
def named(text: str) -> Interpreter:
    """Find what --python names: a path, a command, or a nickname such as "3.8" or "pypy"."""
    path = shutil.which(os.path.expanduser(text))
    if path and (python := _probe(os.path.abspath(path))):
        return python
    if nickname := _NICKNAME.fullmatch(text.lower()):
        runtime: PythonName = "pypy" if nickname[1] == "pypy" else "cpython"
        level = (3, int(nickname[2])) if nickname[2] else None
        python = closest(runtime, level)
        if python.runtime == runtime and level in (None, python.version):
            return python
    cause = "does not run as Python 3.6 or newer" if path else "was not found"
    here = dict.fromkeys(map(str, installed("pypy") + installed("cpython")))
    hint = f"give a path, a command or a version such as 3.11; found here: {', '.join(here)}"
    raise UsageError.of("no-python", f"the interpreter '{text}' {cause}", hint)


@cache
def installed(runtime: PythonName) -> tuple[Interpreter, ...]:
    """List the working interpreters of one kind: the tool's own, then in the order of PATH."""
    paths = [sys.executable]
    for folder in dict.fromkeys(map(os.path.realpath, _folders())):
        paths += (os.path.join(folder, name) for name in _matches(folder, _FILE_NAMES[runtime]))
    distinct: dict[str, str] = {}
    for path in paths:
        distinct.setdefault(os.path.realpath(path), path)
    found = map(_probe, distinct.values())
    return tuple(python for python in found if python and python.runtime == runtime)


def _folders() -> Iterator[str]:
    for folder in filter(os.path.isabs, os.get_exec_path()):
        if os.path.basename(folder) == "shims":  # slow, and often dead: look behind them instead
            for pattern in ("versions/*/bin", "installs/python/*/bin"):
                yield from _subfolders(os.path.dirname(folder), pattern)
        else:
            yield folder
    from_uv = os.environ.get("UV_PYTHON_INSTALL_DIR")
    if sys.platform == "win32":  # python.org's installer leaves PATH alone by default
        yield from _subfolders(r"~\AppData\Local\Programs\Python", "Python3*")
        yield from _subfolders(from_uv or r"~\AppData\Roaming\uv\python", "*")
    else:
        yield from _subfolders(from_uv or "~/.local/share/uv/python", "*/bin")


def _subfolders(folder: str, pattern: str) -> list[str]:
    """Unlike pathlib's, this `glob` passes over a folder that cannot be read."""
    folder = os.path.expanduser(folder)
    return [os.path.join(folder, name) for name in sorted(glob(pattern, root_dir=folder))]


def _matches(folder: str, pattern: re.Pattern[str]) -> list[str]:
    try:
        return sorted(filter(pattern.fullmatch, os.listdir(folder)))
    except OSError:
        return []


def _probe(path: str) -> Interpreter | None:
    try:
        status = os.stat(path)
        key = digest(_PROBE, path, os.path.realpath(path), f"{status.st_mtime_ns} {status.st_size}")
        if (facts := user_cache().get("interpreters", key)) is None:
            facts = _ask(path)
            if os.path.samefile(facts[0], path):  # a shim may lead elsewhere tomorrow
                user_cache().put("interpreters", key, facts)
        executable, implementation, (major, minor), folders = facts
    except (OSError, subprocess.SubprocessError, SyntaxError, ValueError, LookupError, TypeError):
        return None
    runtime: PythonName = "pypy" if implementation == "pypy" else "cpython"
    python = Interpreter(executable, runtime, (major, minor), tuple(map(Path, folders)))
    return python if python.version >= OLDEST else None


def _ask(path: str) -> list[str]:
    command = [path, "-E", "-c", _PROBE]
    reply = subprocess.run(command, input=b"", capture_output=True, check=True, timeout=20)
    return list(literal_eval(reply.stdout.decode().splitlines()[-1]))
