"""What only a look at all of an import's programs can tell."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bundler.archive.ids import Address
from bundler.base.diagnostics import UserError
from bundler.base.judges import GENERIC, Judge
from bundler.intake.disk.discovery import Job
from bundler.intake.disk.links import settle_links
from bundler.intake.identify import Namer
from bundler.intake.incoming_problem import LARGEST_DOCUMENT, read_limited
from bundler.intake.programs import main_script, rank

# A folder with this many known problems, nearly all on one judge, is taken to be for that judge.
_ENOUGH_PROBLEMS, _NEARLY_ALL = 10, 0.95


def survey(jobs: Sequence[Job], roots: Sequence[Path], namer: Namer) -> tuple[list[Job], Namer]:
    """Put each problem's best version first, and tell the namer of links and usual judges."""
    mains = {job.path: main for job in jobs if (main := _main_of(job))}
    ranks = {path: rank(*main) for path, main in mains.items()}
    ordered = sorted(jobs, key=lambda job: ranks.get(job.path, 0))
    if namer.forced:
        return ordered, namer
    known = {path: address for path in mains if (address := namer.by_id(path))}
    programs = {path: code for path, (_, code) in mains.items() if path not in known}
    readmes = [job.path for job in jobs if job.path.name.lower() == "readme.md"]
    links = settle_links(programs, readmes, namer)
    folders = {folder for path in mains for folder in _folders_above(path, roots)}
    usual = dict(_usual_judges(folders, known | links.believed, namer.judges))
    return ordered, replace(namer, linked=links.believed, doubted=links.doubted, usual=usual)


def _main_of(job: Job) -> tuple[Path, bytes] | None:
    with suppress(UserError):  # reported when it is imported
        scripts = {path.name: read_limited(path, LARGEST_DOCUMENT) for path in job.scripts}
        if job.path in job.scripts:
            return job.path, scripts[job.path.name]
        if name := main_script(job.path, scripts):
            return job.path / name, scripts[name]
    return None


def _folders_above(path: Path, roots: Sequence[Path]) -> Iterator[Path]:
    return (folder for folder in path.parents if any(map(folder.is_relative_to, roots)))


def _usual_judges(
    folders: set[Path], known: Mapping[Path, Address], judges: Mapping[str, Judge]
) -> Iterator[tuple[Path, Judge | None]]:
    """Go by a name such as atcoder-python, or else by the problems. None is for a mixed folder."""
    counts: dict[Path, Counter[str]] = defaultdict(Counter)
    for path, address in known.items():
        for folder in path.parents:
            counts[folder][address.judge] += 1
    for folder in folders:
        named = (set(re.findall("[a-z]+", folder.name.lower())) & set(judges)) - {GENERIC}
        if len(named) == 1:
            yield folder, judges[named.pop()]
        elif (total := counts[folder].total()) >= _ENOUGH_PROBLEMS:
            [(key, amount)] = counts[folder].most_common(1)
            yield folder, judges.get(key) if amount >= _NEARLY_ALL * total else None
