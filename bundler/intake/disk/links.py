"""Which problem a program solves, by the link in its first lines or beside it in a README.

People start a solution from a copy of the last, and leave its link in. So where programs of
unrelated names claim one problem, only the one that something else speaks for is believed.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from bundler.archive.ids import Address
from bundler.base.diagnostics import UserError
from bundler.base.files import for_display
from bundler.intake.identify import Namer
from bundler.intake.incoming_problem import LARGEST_DOCUMENT, read_limited

_TARGET = re.compile(r"\]\(<?((?:[^()<>\n]|\([^()\n]*\))+)>?\)|href=\"([^\"]+)\"")
_OWN_REPOSITORY = re.compile(r"https?://.*?/(?:blob|tree)/[^/]+/")


class Links(NamedTuple):
    believed: dict[Path, Address]
    doubted: dict[Path, Address]


def settle_links(programs: Mapping[Path, bytes], readmes: list[Path], namer: Namer) -> Links:
    """`programs` has the code of each file or folder whose path is no id."""
    listed = {path: address for readme in readmes for path, address in _index(readme, namer)}
    names = {path: _letters(namer.own_name(path)) for path in programs}
    own = {path: at for path, code in programs.items() if (at := link_in_header(code, namer))}
    of_twins = {namer.origin(path): address for path, address in own.items()}  # Py2/ and Py3/

    links = Links({}, {})
    claims: dict[str, list[Path]] = defaultdict(list)
    for path in programs:
        header = own.get(path) or of_twins.get(namer.origin(path))
        if found := [*filter(None, (header, listed.get(path)))]:
            links.believed[path] = max(found, key=lambda at: _letters(at.id) == names[path])
        if claim := links.believed.get(path) or namer.by_name(path):
            claims[claim.name].append(path)

    for name, paths in claims.items():
        id = _letters(name.partition("/")[2])
        owners = [p for p in paths if names[p] == id or (p in listed and listed[p].name == name)]
        owners = owners or [path for path in paths if _are_related(names[path], id)]
        for path in filter(links.believed.__contains__, paths):
            if any(_are_related(names[path], names[owner]) for owner in owners):
                continue
            if not owners and all(_are_related(names[path], names[other]) for other in paths):
                continue
            if path in listed and listed[path].name not in claims:
                links.believed[path] = listed[path]
            else:
                links.doubted[path] = links.believed.pop(path)
    return links


def link_in_header(code: bytes, namer: Namer) -> Address | None:
    """Look at a program's first lines only: further down, links credit borrowed code."""
    return namer.by_links("\n".join(for_display(code[:2000]).split("\n")[:10]))


def _index(readme: Path, namer: Namer) -> Iterator[tuple[Path, Address]]:
    """Pair each file that is linked to with the problem on its line, or in the heading above."""
    lines = []
    with suppress(UserError):  # reported when the file itself is imported
        lines = for_display(read_limited(readme, LARGEST_DOCUMENT)).splitlines()
    heading = None
    for line in lines:
        address = namer.by_links(line)
        heading = address if line.lstrip().startswith("#") else heading
        if not (address := address or heading):
            continue
        for found in _TARGET.finditer(line):
            target = unquote(_OWN_REPOSITORY.sub("", found[1] or found[2])).lstrip("/")
            path = Path(os.path.normpath(readme.parent / target))
            yield path, address
            if namer.origin(path) == namer.origin(path.parent):  # sum/main.py stands for sum/
                yield path.parent, address


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _are_related(first: str, second: str) -> bool:
    """`sum` goes with `sumfast`; `sum2` may well be the next problem."""
    shorter, longer = sorted((first, second), key=len)
    rest = longer.removeprefix(shorter)
    return shorter == longer or (len(shorter) > 2 and rest != longer and not rest.isdecimal())
