"""A program to start, and how it ended."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Command(NamedTuple):
    python: tuple[str, ...]  # the interpreter and its flags; empty for an executable
    argv: tuple[str, ...]  # the script and its arguments
    env: Mapping[str, str]
    sources: tuple[Path, ...] = ()  # other files that it will import, to compile ahead


class Exit(NamedTuple):
    status: int  # negative for a signal
    cpu: float  # seconds
    memory: int  # peak bytes
