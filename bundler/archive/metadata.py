"""problem.toml: every key is optional."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from bundler.base.diagnostics import Place, UserError
from bundler.base.judges import CompareMode, CompareStyle, RuntimeName
from bundler.base.settings import BadValue, from_table, read_toml

FORMAT = 1

Status = Literal["todo", "attempted", "solved"]
ShownStatus = Literal[Status, "unjudged"]  # it has code, but no verdict and no stated status


@dataclass(frozen=True, slots=True)
class Metadata:
    """The keys of problem.toml."""

    format: int = FORMAT
    title: str = ""
    url: str = ""
    time_limit: float = 2.0  # seconds
    memory_limit: int = 256  # MB
    output_limit: int | None = None  # MB; None leaves it to the judge
    rating: int | None = None
    tags: tuple[str, ...] = ()
    status: Status | None = None  # None leaves it to the files: see Problem.status
    compare: CompareMode | None = None  # None leaves it to the judge, as for ignore_case
    compare_style: CompareStyle | None = None
    ignore_case: bool | None = None
    tolerance: float | None = None
    tolerance_kind: Literal["either", "absolute", "relative"] = "either"
    relative_tolerance: float | None = None  # allowed besides `tolerance`
    checker_style: Literal["testlib", "kattis"] = "testlib"
    checker_flags: tuple[str, ...] = ()  # added to a checker's or an interactor's arguments
    interactive: bool = False
    input_file: str | None = None
    output_file: str | None = None
    runtime: RuntimeName | None = None
    stack_size: int | None = None  # MB; the solution runs in a thread with a stack this big
    allow: tuple[str, ...] = ()  # codes of warnings to silence
    without: tuple[str, ...] = ()  # names of levers to withhold
    local_only: tuple[str, ...] = ()  # modules that the bundle leaves out

    def __post_init__(self) -> None:
        for key in ("format", "time_limit", "memory_limit", "output_limit", "stack_size"):
            if (amount := getattr(self, key)) is not None and amount <= 0:
                raise BadValue(key, "above zero")
        for key in ("tolerance", "relative_tolerance"):
            if (getattr(self, key) or 0) < 0:
                raise BadValue(key, "zero or more")
        if self.relative_tolerance is not None and self.tolerance is None:
            raise BadValue("relative_tolerance", "set together with 'tolerance'")
        for key in ("input_file", "output_file"):
            if (name := getattr(self, key)) is not None and not is_plain_file_name(name):
                raise BadValue(key, 'a plain file name such as "input.txt"')


def is_plain_file_name(name: str) -> bool:
    return re.fullmatch(r"\w[\w.-]{0,99}", name, re.ASCII) is not None


def read_metadata(path: Path) -> Metadata:
    if not path.exists():
        return Metadata()
    table = read_toml(path)
    stored = table.get("format")
    if isinstance(stored, int) and stored > FORMAT:
        message = f"this file has format {stored}, and this cpkit reads up to {FORMAT}"
        raise UserError.of("newer-format", message, "upgrade cpkit", Place(path))
    return from_table(Metadata, table, path)
