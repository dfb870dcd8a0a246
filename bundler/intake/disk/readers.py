"""One reader for each kind of thing that can be imported."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath

from bundler.archive.ids import Address, from_url
from bundler.archive.metadata import read_metadata
from bundler.archive.problem import METADATA, NOTES
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import read_text
from bundler.base.judges import GENERIC
from bundler.base.settings import read_toml
from bundler.intake.casefiles import Pair, Zip, read_pairs, read_zip
from bundler.intake.disk.cph import prob_script, take_checker
from bundler.intake.disk.writeups import read_writeup
from bundler.intake.file_names import is_nameless, stem_of
from bundler.intake.folder_or_zip import Listing, list_zip
from bundler.intake.identify import Namer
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
from bundler.intake.programs import (
    TOOL_NAMES,
    add_scripts,
    add_solution,
    add_version,
    is_helper,
    main_script,
    reads_input,
    state_of,
    variant_name,
)
from bundler.intake.web.companion import parse_json, payload_address, read_payload
from bundler.intake.web.pages import Locator, read_codechef, read_page


@dataclass
class Folder:
    """The files in one folder that belong to its one problem."""

    path: Path
    scripts: list[Path] = field(default_factory=list)
    pairs: list[Pair[Path]] = field(default_factory=list)
    zips: list[Path] = field(default_factory=list)


def read_file(path: Path, namer: Namer, *, is_named: bool) -> Iterable[Arrival]:
    match path.suffix.lower():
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
    if state_of(code) == "empty":
        raise Unrecognised.of("not-a-problem", "it is empty", place=Place(path))
    address = namer.forced or namer.by_id(path) or namer.linked.get(path)
    if not (name := address or _script_by_name(path, code, bool(pairs), namer)):
        raise _unnamed(path, Unrecognised)
    if state_of(code) == "broken" and (fault := syntax_fault(code)):
        raise UserError.of("syntax", f"it does not parse: {fault[0]}", place=Place(path, fault[1]))
    arrival = _arrival(path, name, namer, is_by_name=not address)
    arrival.samples = read_pairs(list(pairs), path)
    if is_helper(path, code) and not namer.forced:
        add_version(arrival, variant_name(path), code, "by its name it is a solution's helper")
    else:
        add_solution(arrival, path, code)
    return arrival


def _script_by_name(path: Path, code: bytes, has_cases: bool, namer: Namer) -> Address | None:
    """The less its name says, the more a program must look like a solution."""
    if TOOL_NAMES.fullmatch(path.stem) or path.stem.startswith("_"):
        return None
    likely = namer.likely_judge(path) if reads_input(code) else None
    address = namer.by_name(path, likely) or namer.by_place(path)
    return address or (namer.as_last_resort(path) if has_cases or path in namer.doubted else None)


def _arrival(path: Path, address: Address, namer: Namer, is_by_name: bool) -> Arrival:
    arrival = Arrival(address, source=path)
    if is_by_name:
        arrival.longer_ids = namer.longer_ids(path, address)
    if (record := namer.records.of(path)) and record.address == address:
        record.describe(arrival)
    if (link := namer.doubted.get(path)) and is_by_name:
        message = f"it links to {link.name}, as a program of another name does"
        arrival.warn("same-link", message, "its name was used instead; --as files it elsewhere")
    return arrival


def read_folder(folder: Folder, namer: Namer) -> Arrival:
    path, record = folder.path, namer.records.of(folder.path)
    scripts = {script.name: read_limited(script, LARGEST_DOCUMENT) for script in folder.scripts}
    main = main_script(path, scripts, record.main if record else "")
    facts: dict[str, object] = {}
    url = ""
    if (path / METADATA).is_file():
        url, facts = read_metadata(path / METADATA).url, read_toml(path / METADATA)
    zips = [_unzip(zipped) for zipped in folder.zips]
    address = (
        namer.forced
        or from_url(url, namer.judges)
        or namer.by_id(path)
        or (namer.by_distinctive_name(path / main) if main else None)
        or namer.linked.get(path)
    )
    is_kattis = any(zipped.is_kattis for zipped in zips)
    likely = namer.judges.get("kattis") if is_kattis else namer.likely_judge(path)
    name = address or namer.by_name(path, likely) or namer.by_place(path)
    if not name and not (folder.pairs or zips or facts):
        raise _unnamed(path / (main or ""), Unrecognised)
    arrival = _arrival(path, name or _last_resort(path, namer), namer, is_by_name=not address)
    arrival.facts |= facts
    arrival.samples = read_pairs(folder.pairs, path) + [s for z in zips for s in z.samples]
    add_scripts(arrival, scripts, path / main if main else None)
    if (path / NOTES).is_file():
        arrival.files[NOTES] = read_limited(path / NOTES, LARGEST_DOCUMENT)
    if (path / METADATA).is_file():
        take_from_archived(path, arrival)
    return arrival


def note_if_unplaced(arrival: Arrival, namer: Namer) -> None:
    address = arrival.address
    if address.judge == GENERIC and not (namer.judge or namer.forced):
        message = f"nothing tells its judge, so it is filed as {address.name}"
        arrival.warn("which-judge", message, "--judge J or --as JUDGE/ID files it elsewhere")
    elif arrival.longer_ids and not address.url and address.judge != GENERIC:
        message = f"nothing tells its id, so it is filed as {address.name}"
        arrival.warn("which-id", message, "to submit it, set url in its problem.toml")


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
    if not (address or namer.by_id(script)):
        arrival.longer_ids = namer.longer_ids(script, arrival.address)
    is_there = script.suffix.lower() == ".py" and os.path.isfile(script)
    scripts = {script.name: read_limited(script, LARGEST_DOCUMENT)} if is_there else {}
    add_scripts(arrival, scripts, script if scripts else None)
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
            add_scripts(packages[0], scripts, beside)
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
    named = address or namer.by_name(path, namer.judges.get(likely)) or _last_resort(path, namer)
    arrival = _arrival(path, named, namer, is_by_name=not address)
    arrival.samples = content.samples
    for name in zipped.strays:
        arrival.warn("zip", f"{str(name)!r} leads out of the zip, and was left out")
    if scripts := content.scripts | beside:
        main = main_script(folder := path.with_name(stem_of(path)), scripts)
        add_scripts(arrival, scripts, folder / main if main else None)
    arrival.start_solution = not scripts
    return arrival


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
    return namer.by_id(path) or namer.by_name(path) or _last_resort(path, namer)


def _last_resort(path: Path, namer: Namer) -> Address:
    if address := namer.as_last_resort(path):
        return address
    raise _unnamed(path, UserError)


def _unnamed(path: Path, kind: type[UserError]) -> UserError:
    hint = "name it with --as JUDGE/ID, or give --judge if its name is the id"
    return kind.of("which-problem", "nothing tells which problem this is", hint, Place(path))
