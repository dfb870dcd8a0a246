"""An archive: the folder whose pyproject.toml has a [tool.cpkit] table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from bundler.cache import Cache
from bundler.diagnostics import UsageError
from bundler.files import read_clean
from bundler.judges import Judge, load_judges
from bundler.settings import from_table, read_toml


@dataclass(frozen=True, slots=True)
class Config:
    """The [tool.cpkit] table."""

    author: str = ""
    library_url: str = ""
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
    def judges(self) -> Mapping[str, Judge]:
        return load_judges(self.templates, self.config.judges, self.root / "pyproject.toml")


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
