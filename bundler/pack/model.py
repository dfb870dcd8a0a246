"""What goes into the bundler and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from bundler.cache import Cache
from bundler.diagnostics import Diagnostic, Place
from bundler.judges import Judge, Runtime, RuntimeName

Strategy = Literal["flat", "modules"]


class Target(NamedTuple):
    """Where the bundle will run."""

    judge: Judge
    runtime_name: RuntimeName
    input_file: str | None = None
    output_file: str | None = None
    stack_size: int | None = None  # MB

    @property
    def runtime(self) -> Runtime:
        return self.judge.runtimes[self.runtime_name]


class Request(NamedTuple):
    target: Target
    header: Mapping[str, str] = MappingProxyType({})  # values for the submission template
    templates: Path | None = None  # the archive's overrides
    fast_io: bool = True  # false turns off all tuning
    force: bool = False  # turn the judge's refusals into warnings
    allow: tuple[str, ...] = ()  # codes of warnings to silence
    strategy: Strategy | None = None  # None: flat when that can be proved right
    cache: Cache | None = None  # for what jinja2 and black give
    without: tuple[str, ...] = ()  # names of levers to withhold
    import_lines: Callable[[str], Sequence[str]] | None = None  # a library's, for a name


class ModuleReport(NamedTuple):
    label: str  # cplib/dsu.py
    size: int  # bytes in the bundle
    reasons: tuple[str, ...]  # why it was kept


class Bundle(NamedTuple):
    text: str
    strategy: Strategy
    forced_by: Diagnostic | None  # what ruled out flat
    fast_io: str  # the level
    levers: tuple[str, ...]  # each tuning applied or withheld, as a sentence
    modules: tuple[ModuleReport, ...]
    warnings: tuple[Diagnostic, ...]
    origins: Mapping[str, tuple[Place | None, ...]]  # "" for the bundle itself, else a module label

    @property
    def size(self) -> int:
        return len(self.text.encode())

    def locate(self, file_name: str, line: int) -> Place | None:
        """Map a traceback's file name and line to the user's source; None for the tool's code.

        Pass "" for the bundle's own file. Under the modules strategy a library frame carries its
        module's label instead.
        """
        lines = self.origins.get(file_name, ())
        return lines[line - 1] if 0 < line <= len(lines) else None
