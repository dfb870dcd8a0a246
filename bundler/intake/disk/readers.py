"""One reader for each kind of thing that can be imported."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath

from bundler.archive.ids import Address, from_url
from bundler.archive.metadata import is_plain_file_name, read_metadata
from bundler.archive.problem import METADATA, NOTES, SOLUTION
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import for_display, read_text
from bundler.base.judges import GENERIC
from bundler.base.settings import read_toml
from bundler.intake.casefiles import Pair, Zip, read_pairs, read_zip
from bundler.intake.disk.cph import prob_script, take_checker
from bundler.intake.disk.writeups import read_writeup
from bundler.intake.folder_or_zip import Listing, list_zip
from bundler.intake.identify import MAIN_NAMES, Namer, is_nameless, stem_of
from bundler.intake.incoming_problem import (
    LARGEST_DATA,
    LARGEST_DOCUMENT,
    Arrival,
    Unrecognised,
    read_limited,
    syntax_fault,
)
from bundler.intake.packages.formats import read_zipped_packages
from bundler.intake.packages.other_archive import take_from_archived
from bundler.intake.web.companion import parse_json, payload_address, read_payload
from bundler.intake.web.pages import Locator, read_codechef, read_page

_TOOLS = "gen(erat(e|or))?|brute.*|naive|checker|interactor"
_TOOL_NAMES = re.compile(rf"(?i){_TOOLS}|judge|template")
_TOOL_OF_A_PROBLEM = re.compile(rf"(?i)\d[a-z]?\d?[-_. ]+(?:{_TOOLS}|slow|stress)$")


@dataclass
class Folder:
    """The files in one folder that belong to its one problem."""

    path: Path
    scripts: list[Path] = field(default_factory=list)
    pairs: list[Pair[Path]] = field(default_factory=list)
    zips: list[Path] = field(default_factory=list)


def read_file(path: Path, namer: Namer, *, is_named: bool) -> Iterable[Arrival]:
    match path.suffix.lower():
        case ".py":
            return [read_script(path, namer)]
        case ".json" | ".prob":
            return _read_json(path, namer)
        case ".zip" | ".kpp":
            return _read_zip(path, namer)
        case ".html" | ".htm":
            data = read_limited(path, LARGEST_DOCUMENT)
            if arrivals := read_page(data, _locator(path, namer), path):
                return arrivals
            hint = "pages of Codeforces, AtCoder, CSES and Kattis are read; else use `cp listen`"
            raise Unrecognised.of("not-a-problem", "no statement is in it", hint, Place(path))
        case ".md" | ".markdown" | ".txt":
            return [read_writeup(_read_prose(path, is_named), path, namer, is_named=is_named)]
    hint = "import takes folders and .py, .md, .txt, .html, .json, .prob and .zip files"
    raise Unrecognised.of("not-a-problem", "this kind of file is not read", hint, Place(path))


def read_script(path: Path, namer: Namer, pairs: Sequence[Pair[Path]] = ()) -> Arrival:
    code = read_limited(path, LARGEST_DOCUMENT)
    if not code.strip():
        raise Unrecognised.of("not-a-problem", "it is empty", place=Place(path))
    if not namer.forced and _TOOL_OF_A_PROBLEM.search(stem_of(path)):
        message = "its name says that it is a solution's helper, not the solution"
        hint = "copy it in as brute.py or gen.py; if it is the solution, import it with --as"
        raise Unrecognised.of("helper", message, hint, Place(path))
    address = namer.forced or namer.by_distinctive_name(path) or _linked(code, namer)
    if not address and not _TOOL_NAMES.fullmatch(path.stem) and not path.stem.startswith("_"):
        address = namer.by_name(path)
    if not address:
        raise _unnamed(path, Unrecognised)
    if fault := syntax_fault(code):
        raise UserError.of("syntax", f"it does not parse: {fault[0]}", place=Place(path, fault[1]))
    samples = read_pairs(list(pairs), path)
    return Arrival(address, samples=samples, files={SOLUTION: code}, source=path)


def read_folder(folder: Folder, namer: Namer) -> Arrival:
    path = folder.path
    scripts = {script.name: read_limited(script, LARGEST_DOCUMENT) for script in folder.scripts}
    main = _main_script(scripts, path.name)
    facts: dict[str, object] = {}
    url = ""
    if (path / METADATA).is_file():
        url, facts = read_metadata(path / METADATA).url, read_toml(path / METADATA)
    zips = [_unzip(zipped) for zipped in folder.zips]
    address = (
        namer.forced
        or from_url(url, namer.judges)
        or namer.by_distinctive_name(path)
        or (namer.by_distinctive_name(path / main) if main else None)
        or _linked(scripts[main] if main else b"", namer)
        or namer.by_name(
            path, namer.judges.get("kattis") if any(z.is_kattis for z in zips) else None
        )
    )
    if not address and not (folder.pairs or zips or facts):
        raise _unnamed(path / (main or ""), Unrecognised)
    arrival = Arrival(address or _last_resort(path, namer), facts, source=path)
    arrival.samples = read_pairs(folder.pairs, path) + [s for z in zips for s in z.samples]
    _add_scripts(arrival, scripts, main)
    if (path / NOTES).is_file():
        arrival.files[NOTES] = read_limited(path / NOTES, LARGEST_DOCUMENT)
    if (path / METADATA).is_file():
        take_from_archived(path, arrival)
    return arrival


def note_if_unplaced(arrival: Arrival, namer: Namer) -> None:
    if arrival.address.judge == GENERIC and not (namer.judge or namer.forced):
        message = f"nothing tells its judge, so it is filed as {arrival.address.name}"
        arrival.warn("which-judge", message, "--judge J or --as JUDGE/ID files it elsewhere")


def _read_prose(path: Path, is_named: bool) -> str:
    try:
        read_limited(path, LARGEST_DOCUMENT)
        return read_text(path)
    except UserError as error:
        may_be_anything = path.suffix.lower() == ".txt" and not is_named
        raise (Unrecognised(*error.diagnostics) if may_be_anything else error) from None


def _read_json(path: Path, namer: Namer) -> list[Arrival]:
    payload = parse_json(read_limited(path, LARGEST_DATA), path)
    if arrivals := read_codechef(payload, _locator(path, namer), path):
        return arrivals
    if not (isinstance(payload, dict) and "tests" in payload and {"url", "name"} & set(payload)):
        message = "it is neither Competitive Companion's, CPH's nor CodeChef's JSON"
        raise Unrecognised.of("not-a-problem", message, place=Place(path))
    address = namer.forced or payload_address(payload, namer.judges)
    if path.suffix.lower() != ".prob":
        return [read_payload(payload, address or _by_any_name(path, namer), path)]
    script = prob_script(path)
    if not script.is_file() and isinstance(stored := payload.get("srcPath"), str):
        script = script.parent / PureWindowsPath(stored).name  # the rest is another machine's
    arrival = read_payload(payload, address or _by_any_name(script, namer), path)
    # CPH stores an answer that was never typed as "", and an unused form as two of them.
    samples = [sample._replace(output=sample.output or None) for sample in arrival.samples]
    arrival.samples = [sample for sample in samples if sample.input or sample.output]
    arrival.start_solution = False
    is_there = script.suffix.lower() == ".py" and os.path.isfile(script)
    scripts = {script.name: read_limited(script, LARGEST_DOCUMENT)} if is_there else {}
    _add_scripts(arrival, scripts, script.name if scripts else None)
    take_checker(path, arrival)
    return [arrival]


def _unzip(path: Path) -> Zip:
    with list_zip(path) as zipped:
        return read_zip(zipped)


def _read_zip(path: Path, namer: Namer) -> Iterator[Arrival]:
    """The zip stays open while each problem is filed, since its tests are copied from it."""
    beside = path.with_suffix(".py")
    scripts = {beside.name: read_limited(beside, LARGEST_DOCUMENT)} if beside.is_file() else {}
    with list_zip(path) as zipped:
        packages = read_zipped_packages(zipped, namer)
        if len(packages) == 1 and scripts:
            _add_scripts(packages[0], scripts, beside.name)
        yield from packages or [_read_zipped_cases(zipped, scripts, namer)]


def _read_zipped_cases(zipped: Listing, beside: dict[str, bytes], namer: Namer) -> Arrival:
    path, content = zipped.path, read_zip(zipped)
    if not content.samples:
        raise Unrecognised.of("not-a-problem", "no NAME.in file is in it", place=Place(path))
    likely = "kattis" if content.is_kattis else "cses"
    judge = namer.judge_for(path)
    address = namer.forced or namer.by_distinctive_name(path)
    if not address and is_nameless(path) and not judge:  # its folder may be just Downloads
        raise _unnamed(path, UserError)
    address = address or namer.by_name(path, namer.judges.get(likely))
    arrival = Arrival(address or _last_resort(path, namer), source=path, samples=content.samples)
    for name in zipped.strays:
        arrival.warn("zip", f"{str(name)!r} leads out of the zip, and was left out")
    if scripts := content.scripts | beside:
        _add_scripts(arrival, scripts, _main_script(scripts, stem_of(path)))
    arrival.start_solution = not scripts
    return arrival


def _main_script(scripts: Mapping[str, bytes], owner: str) -> str | None:
    by_stem = {Path(name).stem.lower(): name for name in scripts}
    for stem in (*MAIN_NAMES, owner.lower()):
        if stem in by_stem:
            return by_stem[stem]
    others = [name for stem, name in by_stem.items() if not _TOOL_NAMES.fullmatch(stem)]
    return others[0] if len(others) == 1 else None


def _add_scripts(arrival: Arrival, scripts: Mapping[str, bytes], main: str | None) -> None:
    """Take the solution, and the other programs too: it may import them."""
    others = {name: code for name, code in scripts.items() if name != main}
    arrival.files |= {name: code for name, code in others.items() if is_plain_file_name(name)}
    if not main:
        cause = f"none of {', '.join(scripts)} is clearly the" if scripts else "it has no Python"
        arrival.warn("no-solution", f"{cause} solution", f"the problem has no {SOLUTION} yet")
    elif not scripts[main].strip():
        arrival.warn("no-solution", f"{main} is empty")
    elif fault := syntax_fault(scripts[main]):
        message = f"line {fault[1]} of {main} does not parse, so it was not taken: {fault[0]}"
        arrival.warn("no-solution", message, "correct it and import again")
    else:
        arrival.files[SOLUTION] = scripts[main]


def _linked(code: bytes, namer: Namer) -> Address | None:
    """Look at a program's first lines only: further down, links credit borrowed code."""
    return namer.by_links("\n".join(for_display(code[:2000]).split("\n")[:10]))


def _locator(path: Path, namer: Namer) -> Locator:
    def locate(key: str, urls: list[str]) -> Address:
        judge = namer.judges.get(key)
        linked = next(filter(None, (from_url(url, namer.judges, judge) for url in urls)), None)
        if (
            address := namer.forced
            or linked
            or replace(namer, judge=judge).by_distinctive_name(path)
        ):
            return address
        raise _unnamed(path, UserError)

    return locate


def _by_any_name(path: Path, namer: Namer) -> Address:
    return namer.by_name(path) or _last_resort(path, namer)


def _last_resort(path: Path, namer: Namer) -> Address:
    if address := namer.as_last_resort(path):
        return address
    raise _unnamed(path, UserError)


def _unnamed(path: Path, kind: type[UserError]) -> UserError:
    hint = "name it with --as JUDGE/ID, or give --judge if its name is the id"
    return kind.of("which-problem", "nothing tells which problem this is", hint, Place(path))
