"""Make a program faster on the judge, wherever the change is provably invisible."""

from collections.abc import Sequence
from dataclasses import dataclass

from bundler.pack.model import Request
from bundler.pack.source import Source


@dataclass(frozen=True, slots=True)
class Tuned:
    source: Source
    level: str
    levers: tuple[str, ...]  # each tuning applied or withheld, as a sentence


def tune(
    main: Source, libraries: Sequence[Source], request: Request, *, opaque: bool = False
) -> Tuned:
    return Tuned(main, "none", ())
