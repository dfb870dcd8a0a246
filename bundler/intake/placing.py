"""Where an arrival goes when its name, or that of one of its programs, is taken."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

from bundler.archive.cases import find_cases
from bundler.archive.ids import Address
from bundler.archive.metadata import read_metadata
from bundler.archive.problem import METADATA, PLACEHOLDER, SAMPLES, SOLUTION
from bundler.base.files import read_clean
from bundler.intake.incoming_problem import Arrival
from bundler.intake.programs import NO_SOLUTION_YET


class _Shared(NamedTuple):
    """What an arrival has in common with a folder. None: one of the two has no such thing."""

    program: bool | None
    case: bool | None


@dataclass
class Namesakes:
    """Keeps apart the problems that only a name identifies, such as 2023/game and 2024/game."""

    folder_of: Callable[[Address], Path]
    _settled: dict[tuple[str, str], Address] = field(default_factory=dict)

    def settle(self, arrival: Arrival) -> Address:
        """Return its own address, or a longer one if another problem has that."""
        if not arrival.longer_ids:
            return arrival.address
        key = arrival.address.name.lower(), arrival.longer_ids[-1]
        if key not in self._settled:
            self._settled[key] = self._choose(arrival)
        return self._settled[key]

    def _choose(self, arrival: Arrival) -> Address:
        own = arrival.address
        choices = [own, *(Address(own.judge, id) for id in arrival.longer_ids)]
        shared = {choice: _compare(arrival, self.folder_of(choice)) for choice in choices}
        known = (c for c in choices if shared[c].program and shared[c].case is not False)
        fitting = [c for c in choices if not self._is_another(arrival, c, shared[c])]
        return next(known, None) or max(
            fitting or choices[-1:], key=lambda choice: bool(shared[choice].case)
        )

    def _is_another(self, arrival: Arrival, choice: Address, shared: _Shared) -> bool:
        is_of_this_import = choice in self._settled.values()
        if not choice.url:
            is_vouched_for = shared.case and not is_of_this_import
            return shared.case is False or (shared.program is False and not is_vouched_for)
        # On its judge the name is an id, so the user's own cases may well differ from ours.
        if shared.case is not False:
            return False
        present = read_metadata(self.folder_of(choice) / METADATA).title
        titles = {arrival.facts.get("title"), present}
        return is_of_this_import or (arrival.has_exact_samples and _differ(titles))


def _differ(titles: set[object]) -> bool:
    """A judge's page may put "Problem D - " before a title."""
    first, *rest = sorted((str(title or "").lower() for title in titles), key=len)
    return any(first not in other for other in rest)


def _compare(arrival: Arrival, folder: Path) -> _Shared:
    if not os.path.isdir(folder):
        return _Shared(None, None)
    present = {code for code in _programs_in(folder).values() if PLACEHOLDER.encode() not in code}
    brought = {arrival.files[name].strip() for name in arrival.versions or arrival.files}
    cases = {
        _tokens(read_clean(case.input), read_clean(case.answer))
        for case in find_cases(folder / SAMPLES)
        if case.answer
    }
    samples = {_tokens(each.input, each.output) for each in arrival.samples if each.output}
    return _Shared(
        bool(present & brought) if present and brought else None,
        bool(cases & samples) if cases and samples else None,
    )


def _tokens(*texts: bytes) -> tuple[bytes, ...]:
    return tuple(b" ".join(text.split()) for text in texts)


def name_versions(folder: Path, arrival: Arrival, blank: Callable[[], bytes]) -> None:
    """Give a free name to each program that the folder lacks, and drop those that it has."""
    if not arrival.versions:
        return
    present = _programs_in(folder)
    if SOLUTION in present and present[SOLUTION] == blank().strip():
        del present[SOLUTION]
    if SOLUTION in present:
        arrival.warnings = [each for each in arrival.warnings if each.code != NO_SOLUTION_YET]
    for name, wish in arrival.versions.items():
        code = arrival.files[name]
        if present.get(name.lower()) == code.strip() or (name == SOLUTION and name not in present):
            continue
        del arrival.files[name]
        if name == SOLUTION:
            arrival.facts.pop("status", None)  # it spoke of this version
        if code.strip() not in (*present.values(), blank().strip()):
            taken = {*present, *map(str.lower, arrival.files), SOLUTION}
            arrival.files[next(n for n in _numbered(wish) if n.lower() not in taken)] = code


def _programs_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.glob("*.[pP][yY]") if path.is_file())
    return {path.name.lower(): read_clean(path).strip() for path in paths}


def _numbered(name: str) -> Iterator[str]:
    yield name
    start = "v" if re.fullmatch(r"v\d+\.py", name) else f"{name[:-3]}_"
    yield from (f"{start}{number}.py" for number in count(2))
