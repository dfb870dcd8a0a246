"""Bringing an archive's own copy of the library up to date, without touching the user's edits."""

import ast
import hashlib
import json
import os
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from bundler.base.diagnostics import UserError
from bundler.base.files import read_clean, write_atomic, write_new
from bundler.base.resources import LIBRARY

# {release: {file: digest}}. scripts/record_release.py adds to it.
RELEASES = Path(__file__).with_name("released.json")

Texts = Mapping[str, bytes]  # by the file's path within the library


class Update(NamedTuple):
    folder: Path
    added: list[str]
    replaced: list[str]
    edited: list[str]
    held_back: dict[str, str]  # a file that would not work with an edited one, and why

    def apply(self) -> list[Path]:
        for name in self.added:
            write_new(self.folder / name, (LIBRARY / name).read_bytes())
        for name in self.replaced:
            write_atomic((self.folder / name).resolve(), (LIBRARY / name).read_bytes())
        return [self.folder / name for name in (*self.added, *self.replaced)]


def shipped_library() -> Texts:
    paths = (path for path in sorted(LIBRARY.rglob("*")) if "__pycache__" not in path.parts)
    return {
        path.relative_to(LIBRARY).as_posix(): read_clean(path) for path in paths if path.is_file()
    }


def text_digest(text: bytes) -> str:
    return hashlib.sha256(text).hexdigest()[:16]


def plan_update(root: Path) -> Update:
    folder, shipped = root / "solutions" / LIBRARY.name, shipped_library()
    released = {
        item for files in json.loads(RELEASES.read_bytes()).values() for item in files.items()
    }
    present = {name: _read(folder / name) for name in shipped if os.path.lexists(folder / name)}
    differing = [name for name in shipped if present.get(name) != shipped[name]]
    edited = [n for n in differing if n in present and (n, text_digest(present[n])) not in released]
    wanted = [name for name in differing if name not in edited]
    held_back: dict[str, str] = {}
    while edited and (clash := next(_clashes(wanted, present, shipped), None)):
        name, held_back[name] = clash
        wanted.remove(name)
    added = [name for name in wanted if name not in present]
    return Update(folder, added, [name for name in wanted if name in present], edited, held_back)


def _read(path: Path) -> bytes:
    try:
        return read_clean(path)
    except UserError:  # whatever this is, it is not ours to replace
        return b"\0"


def _clashes(wanted: list[str], present: Texts, shipped: Texts) -> Iterator[tuple[str, str]]:
    """Find the wanted files that would lack something, or take it from a file that stays."""
    staying = {
        name for name in shipped if name not in wanted and present.get(name) != shipped[name]
    }
    for name in wanted:
        for source, imported in _imports(shipped[name]):
            if source in staying and (
                lack := _lack(imported, shipped[source], present.get(source))
            ):
                yield name, f"it needs {lack} from {source}"
    for name in sorted(staying.intersection(present)):
        for source, imported in _imports(present[name]):
            is_replaced = source in wanted and source in present
            if is_replaced and imported in _offers(present[source]) - _offers(shipped[source]):
                yield source, f"{name} needs its {imported}"


def _lack(imported: str, expected: bytes, actual: bytes | None) -> str:
    """Name a part of an imported function or class that the user's version does not have."""
    missing = _offers(expected) - _offers(actual or b"")
    parts = (part for part in sorted(missing) if imported in ("*", part.partition(".")[0]))
    return next(parts, "")


def _imports(text: bytes) -> Iterator[tuple[str, str]]:
    """List (file, name) for each import from the library."""
    prefix = f"{LIBRARY.name}."
    for node in ast.walk(_parse(text)):
        match node:
            case ast.ImportFrom(str(module), names, level) if level or module.startswith(prefix):
                file = module.removeprefix(prefix).replace(".", "/") + ".py"
                yield from ((file, alias.name) for alias in names)


def _offers(text: bytes) -> set[str]:
    """List what a module defines, down to the parameters: DSU, DSU.union, DSU.union.a, ..."""

    def parts(body: list[ast.stmt]) -> Iterator[str]:
        for node in body:
            match node:
                case ast.ClassDef(name):
                    inner = (part for part in parts(node.body) if not _is_private(part))
                    yield from (name, *(f"{name}.{part}" for part in inner))
                case ast.FunctionDef(name, arguments):
                    named = (*arguments.args, *arguments.kwonlyargs)
                    yield from (name, *(f"{name}.{argument.arg}" for argument in named))
                case ast.Assign() | ast.AnnAssign():
                    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
                    yield from (part.id for part in names if isinstance(part.ctx, ast.Store))

    return set(parts(_parse(text).body))


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _parse(text: bytes) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError):
        return ast.Module([], [])
