"""Cases as other tools and judges name them, in folders and in zips."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePath, PurePosixPath
from typing import Generic, TypeVar

from bundler.archive.cases import BESIDE_A_PROGRAM, natural_key
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import blaming
from bundler.intake.folder_or_zip import Listing
from bundler.intake.incoming_problem import LARGEST_DATA, MB, Sample, read_limited, too_large
from bundler.intake.web.companion import MOST_CASES

P = TypeVar("P", bound=PurePath)

CASE_FOLDERS = ("test", "tests", "sample", "samples", "testcases", "data", "secret")
LARGEST_PROBLEM = 256 * MB  # all of its cases together, unpacked

_BY_SUFFIX = re.compile(r"(?P<name>.+)\.(?P<side>in|out|ans)(\.txt)?", re.IGNORECASE)
_BY_PROGRAM = re.compile(r"(?P<program>.+)" + BESIDE_A_PROGRAM, re.IGNORECASE)
_BY_PREFIX = re.compile(r"(?P<side>in|out|ans)(?:put|wer)?[-_]?(?P<name>\d+)\.txt", re.IGNORECASE)


@dataclass(frozen=True)
class Pair(Generic[P]):
    name: str
    input: P
    output: P | None
    program: str = ""  # the stem of the program that its name says it is for, in lower case

    @property
    def paths(self) -> list[P]:
        return [self.input, self.output] if self.output else [self.input]


def pair_up(paths: Iterable[P]) -> list[Pair[P]]:
    """Match 1.in with 1.ans or 1.out, in1.txt with ans1.txt, a_input0.txt with a_output0.txt."""
    groups: dict[tuple[PurePath, str, str], dict[str, P]] = {}
    for path in paths:
        if found := _BY_SUFFIX.fullmatch(path.name) or _BY_PREFIX.fullmatch(path.name):
            key = path.parent, found["name"].lower(), ""
        elif found := _BY_PROGRAM.fullmatch(path.name):
            key = path.parent, found["number"], found["program"].lower()
        else:
            continue
        groups.setdefault(key, {})[found["side"].lower()] = path
    # Where both exist, "out" is what the program printed and "ans" what it should have.
    pairs = [
        Pair(re.sub(r"^sample[-_]?(?=\d)", "", name), g["in"], g.get("ans") or g.get("out"), owner)
        for (_, name, owner), g in groups.items()
        if "in" in g
    ]
    return sorted(pairs, key=lambda pair: (pair.input.parent, natural_key(pair.name)))


def read_pairs(pairs: list[Pair[Path]], owner: Path) -> list[Sample]:
    with blaming(owner, "read"):
        check_size(owner, [path.stat().st_size for pair in pairs for path in pair.paths])
    return [
        Sample(
            read_limited(pair.input, LARGEST_DATA),
            read_limited(pair.output, LARGEST_DATA) if pair.output else None,
            pair.name,
        )
        for pair in pairs
    ]


@dataclass(frozen=True)
class Zip:
    samples: list[Sample]
    scripts: dict[str, bytes]
    is_kattis: bool  # its answers end in .ans


def read_zip(zipped: Listing) -> Zip:
    """Read a zip of cases in memory. No member's name is ever used as a path."""
    members = zipped.members
    check_size(zipped.path, [member.size for member in members.values()])
    pairs = pair_up(members)
    owners = {tuple(p for p in pair.input.parts[:-1] if p not in CASE_FOLDERS) for pair in pairs}
    if len(owners) > 1 and not all("data" in pair.input.parts for pair in pairs):
        hint = "unpack it, and import the folder"
        raise UserError.of("zip", "it holds the cases of several folders", hint, Place(zipped.path))

    def read(name: PurePosixPath) -> bytes:
        return members[name].read_clean()

    samples = [Sample(read(p.input), read(p.output) if p.output else None, p.name) for p in pairs]
    depth = min(map(len, owners), default=0) + 1
    scripts = {n.name: read(n) for n in members if n.suffix == ".py" and len(n.parts) <= depth}
    is_kattis = any(pair.output and pair.output.suffix.lower() == ".ans" for pair in pairs)
    return Zip(samples, scripts, is_kattis)


def check_size(owner: Path, sizes: list[int]) -> None:
    if len(sizes) > 2 * MOST_CASES:
        message = f"it holds more than {MOST_CASES} cases"
        raise UserError.of("too-large", message, place=Place(owner))
    if max(sizes, default=0) > LARGEST_DATA:
        raise too_large(owner, LARGEST_DATA, "a file in it is")
    if sum(sizes) > LARGEST_PROBLEM:
        raise too_large(owner, LARGEST_PROBLEM, "its files together are")
