"""What comes out of the bundler."""

from collections.abc import Mapping
from typing import NamedTuple

from bundler.base.diagnostics import Diagnostic, Place
from bundler.program.request import Strategy


class ModuleReport(NamedTuple):
    label: str  # cplib/dsu.py
    size: int  # bytes in the bundle
    reasons: tuple[str, ...]  # why it was kept


class TracedBundle(NamedTuple):
    """C++ that tells where in the Python it is. It uses the standard streams, and stays here."""

    text: str
    places: tuple[Place | None, ...]  # of the lines that it tells of, which count from 1


class Bundle(NamedTuple):
    text: str
    strategy: Strategy
    forced_by: Diagnostic | None  # what ruled out flat
    fast_io: str  # the level
    levers: tuple[str, ...]  # each tuning applied or withheld, as a sentence
    modules: tuple[ModuleReport, ...]
    warnings: tuple[Diagnostic, ...]
    origins: Mapping[str, tuple[Place | None, ...]]  # "" for the bundle itself, else a module label
    model_written: tuple[str, ...]  # names the parts of cpkit that it holds, such as cplib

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
