"""An archive: the folder whose pyproject.toml has a [tool.cpkit] table."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from bundler.base.cache import Cache
from bundler.base.diagnostics import UsageError, UserError
from bundler.base.files import read_clean
from bundler.base.judges import Judge, load_judges
from bundler.base.resources import LIBRARY
from bundler.base.settings import from_table, place_of_key, read_toml


@dataclass(frozen=True, slots=True)
class Config:
    """The [tool.cpkit] table."""

    author: str = ""
    library_url: str = ""
    include: tuple[str, ...] = ()  # folders to import from, as with -I
    allow: tuple[str, ...] = ()  # codes of warnings to silence
    local_only: tuple[str, ...] = ()  # modules that the bundle leaves out
    judges: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Archive:
    root: Path
    config: Config

    @property
    def solutions(self) -> Path:
        return self.root / "solutions"

    @property
    def dist(self) -> Path:
        return self.root / "dist"

    @property
    def templates(self) -> Path:
        return self.root / "templates"

    @property
    def cache(self) -> Cache:
        return Cache(self.root / ".cache" / "cpkit")

    @cached_property
    def included(self) -> list[Path]:
        folders = []
        for text in self.config.include:
            folder = self.root / os.path.expanduser(text.replace("\\", "/"))
            if not os.path.isdir(folder):
                message = f"'include' names '{text}', and there is no such folder"
                hint = "give its path from the folder that holds this file"
                place = place_of_key(self.root / "pyproject.toml", "include")
                raise UserError.of("bad-value", message, hint, place)
            folders.append(folder.resolve())
        return folders

    @cached_property
    def judges(self) -> Mapping[str, Judge]:
        return load_judges(self.templates, self.config.judges, self.root / "pyproject.toml")


def library_roots(archive: Archive | None, given: Sequence[Path] = ()) -> tuple[Path, ...]:
    """Where imports are looked for: the folders `given` with -I, those of `include`, solutions/."""
    included, last = (archive.included, archive.solutions) if archive else ([], LIBRARY.parent)
    return (*(folder.resolve() for folder in given), *included, last)


def find_archive(start: Path) -> Archive | None:
    """Return the archive that holds the folder `start`, if any does."""
    start = start.resolve()
    for folder in (start, *start.parents):
        path = folder / "pyproject.toml"
        # The search for the word spares us the errors in other projects' files.
        if path.is_file() and b"cpkit" in read_clean(path):
            tools = read_toml(path).get("tool")
            if isinstance(tools, dict) and "cpkit" in tools:
                return Archive(folder, from_table(Config, tools["cpkit"], path, "tool.cpkit"))
    return None


def require_archive(start: Path) -> Archive:
    if archive := find_archive(start):
        return archive
    hint = "change to your archive's folder, or start one here with `cp init`"
    raise UsageError.of("no-archive", "this folder is not in an archive", hint)
