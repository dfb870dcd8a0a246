"""What a build is asked for, and where its result will run."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from bundler.base.cache import Cache
from bundler.base.judges import Judge, PythonName, Runtime, RuntimeName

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

    @property
    def is_cpp(self) -> bool:
        return self.runtime_name == "cpp"

    @property
    def python_name(self) -> PythonName:
        """What the source runs on here. C++ behaves as the source does on PyPy."""
        return "cpython" if self.runtime_name == "cpython" else "pypy"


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
