"""Finding a module's file as Python's import system does, without importing anything."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from bundler.base.inputs import note

_COMPILED = (".so", ".pyd")


class Location(NamedTuple):
    file: Path | None  # None for a package with no __init__.py
    folders: tuple[Path, ...] = ()  # where a package's submodules are

    @property
    def path(self) -> Path:
        return self.folders[0] if self.folders or not self.file else self.file

    @property
    def is_compiled(self) -> bool:
        return self.file is not None and self.file.name.endswith(_COMPILED)


def holds_compiled_code(path: Path) -> bool:
    """Tell whether a module's file, or anything in a package's folder, is a compiled extension."""
    names = (name for *_, names in os.walk(path) for name in names)
    return path.name.endswith(_COMPILED) or any(name.endswith(_COMPILED) for name in names)


class Finder:
    """Reads folder listings, so that letter case counts on every file system, as in Python."""

    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def find(self, name: str, folders: Iterable[Path]) -> Location | None:
        """Find one component of a dotted name. A real module anywhere beats a bare folder."""
        bare: list[Path] = []
        for folder in folders:
            inside = folder / name
            note(inside)
            is_folder = name in self._listing(folder).get(name, ()) and inside.is_dir()
            if is_folder and (init := self._file(inside, "__init__")):
                return Location(init, (inside,))
            if file := self._file(folder, name):
                return Location(file)
            if is_folder:
                bare.append(inside)
        return Location(None, tuple(bare)) if bare else None

    def names(self, folders: Iterable[Path]) -> list[str]:
        """List what could be imported from some folders, for suggestions."""
        return [name for folder in folders for name in self._listing(folder) if name.isidentifier()]

    def _file(self, folder: Path, stem: str) -> Path | None:
        note(folder / f"{stem}.py")
        entries = self._listing(folder).get(stem, [])
        files = [e for e in entries if e == f"{stem}.py"] or [
            e for e in entries if e.endswith(_COMPILED)
        ]
        return folder / files[0] if files else None

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            by_stem = self._listings[folder] = {}
            try:
                for entry in sorted(os.listdir(folder)):
                    by_stem.setdefault(entry.partition(".")[0], []).append(entry)
            except OSError:  # Python skips a path entry that it cannot read
                pass
        return self._listings[folder]
