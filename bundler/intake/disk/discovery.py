"""Walking the paths given to import, and sharing their files out among the readers."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bundler.archive.cases import find_cases_beside, natural_key
from bundler.archive.problem import METADATA, NOTES
from bundler.archive.root import Archive
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import blaming
from bundler.intake.casefiles import CASE_FOLDERS, Pair, pair_up
from bundler.intake.disk.cph import prob_checker, prob_script
from bundler.intake.disk.links import link_in_header
from bundler.intake.disk.readers import Folder, read_file, read_folder, read_script
from bundler.intake.file_names import MAIN_NAMES, is_nameless
from bundler.intake.identify import Namer, judge_named
from bundler.intake.incoming_problem import LARGEST_DOCUMENT, Arrival, Unrecognised, read_limited
from bundler.intake.packages.formats import format_of_folder, read_folder_package
from bundler.intake.packages.other_archive import full_set_of

_NEVER_ENTERED = re.compile(r"__\w+__|node_modules|venv|site-packages|dist|_site|cplib")


@dataclass(frozen=True, slots=True)
class Job:
    path: Path
    read: Callable[[Namer], Iterable[Arrival]]
    is_named: bool = False  # on the command line, rather than met in a folder
    scripts: tuple[Path, ...] = ()


def discover(paths: Iterable[Path], namer: Namer, archive: Archive) -> list[Job]:
    """List what there is to import. Little but names is looked at, so this is quick."""
    jobs: list[Job] = []
    for path in paths:
        if os.path.isdir(path):
            jobs += _walk(path, namer, archive)
        elif os.path.isfile(path):
            jobs.append(_file_job(path, is_named=True))
        else:
            cause = "it is no ordinary file" if os.path.exists(path) else "there is no such file"
            jobs.append(_failing(path, UserError.of("file", cause, place=Place(path))))
    return jobs


def _walk(root: Path, namer: Namer, archive: Archive) -> Iterator[Job]:
    pending = [root]
    while pending:
        folder = pending.pop()
        if format := format_of_folder(folder):
            yield Job(folder, partial(read_folder_package, folder, format), folder == root)
            continue
        try:
            files, folders, links = _entries(folder)
            folders = [path for path in folders if path != full_set_of(folder)]
            record = namer.records.of(folder)
            case_names = (*CASE_FOLDERS, record.case_folder.lower() if record else "")
            case_folders = [path for path in folders if path.name.lower() in case_names]
            found = {path: pair_up(_files_under(path)) for path in case_folders}
            probs = _entries(folder / ".cph")[0] if folder / ".cph" in folders else []
        except UserError as error:
            yield _failing(folder, error)
            continue
        for link in links:
            message = "links are not followed"
            yield _failing(link, Unrecognised.of("link", message, "name it itself", Place(link)))
        pairs = pair_up(path for path in files if not path.name.startswith("."))
        pairs += [pair for inner in found.values() for pair in inner]
        probs = [path for path in (*probs, *files) if path.suffix == ".prob"]
        yield from _share_out(folder, files, pairs, probs, namer)
        saved_pages = {f"{path.stem}_files" for path in files if path.suffix in (".html", ".htm")}
        for path in reversed(folders):
            if path.name in saved_pages or path in (archive.solutions, archive.templates):
                continue
            if found.get(path):
                yield from _passed_over(path, "it holds cases")
            elif path.name.startswith("."):
                yield from _passed_over(path, "it is hidden")
            elif not (_is_never_entered(path) or _holds_submissions(path)):
                pending.append(path)


def _is_never_entered(folder: Path) -> bool:
    return bool(_NEVER_ENTERED.fullmatch(folder.name)) or os.path.exists(folder / "pyvenv.cfg")


def _holds_submissions(folder: Path) -> bool:
    return folder.name == "submissions" and os.path.isfile(folder.parent / METADATA)


def _passed_over(folder: Path, cause: str) -> Iterator[Job]:
    for script in sorted(folder.glob("*.py")):
        message, hint = f"its folder is not searched, as {cause}", "name the file itself"
        yield _failing(script, Unrecognised.of("not-searched", message, hint, Place(script)))


def _share_out(
    folder: Path, files: list[Path], pairs: list[Pair[Path]], probs: list[Path], namer: Namer
) -> Iterator[Job]:
    zips = [path for path in files if path.suffix.lower() in (".zip", ".kpp")]
    claimed = {*probs, *map(prob_script, probs), *(path.with_suffix(".py") for path in zips)}
    claimed.update(filter(None, map(prob_checker, probs)))
    claimed.update(path for pair in pairs for path in pair.paths)
    files = [path for path in files if path not in claimed and not path.name.startswith(".")]
    scripts = [path for path in files if path.suffix.lower() == ".py"]
    own = Folder(folder, zips=[path for path in zips if is_nameless(path) and scripts])

    has_main = any(script.stem.lower() in (*MAIN_NAMES, folder.name.lower()) for script in scripts)
    has_name = namer.records.of(folder) or (scripts and _is_surely_an_id(folder, namer))
    if has_main and not has_name:
        has_name = bool(namer.forced or namer.by_name(folder) or namer.by_place(folder))
    if pairs or own.zips or has_name or folder / METADATA in files:
        own.scripts = _own_scripts(folder, scripts, pairs, namer)
    by_stem: dict[str, list[Pair[Path]]] = {
        script.stem.lower(): [] for script in {*scripts} - {*own.scripts}
    }
    own_stems = {"", *(script.stem.lower() for script in own.scripts)}
    for pair in pairs:
        if _owner(pair) in by_stem:
            by_stem[_owner(pair)].append(pair)
        elif pair.program in own_stems or has_name:  # or else it is for b.cpp, say
            own.pairs.append(pair)

    is_one = own.scripts or not (scripts or probs)
    if is_one and (own.pairs or own.zips or has_name or folder / METADATA in files):
        yield Job(folder, lambda namer: [read_folder(own, namer)], scripts=tuple(own.scripts))
        taken = {*own.scripts, *own.zips, folder / METADATA, folder / NOTES}
        files = [path for path in files if path not in taken]
    elif own.pairs:
        message = "its cases were left out: nothing tells which of its programs they are for"
        yield _failing(folder, Unrecognised.of("which-problem", message, place=Place(folder)))
    # The first to arrive becomes solution.py, so 1A.py must come before "1A (1).py" and 1A_v2.py.
    files.sort(key=lambda path: natural_key(path.stem))
    for path in (*probs, *files):
        if path.suffix.lower() == ".py" and (mine := by_stem.get(path.stem.lower())):
            yield Job(path, partial(_read_with_cases, path, mine), scripts=(path,))
        else:
            yield _file_job(path, is_named=False)


def _file_job(path: Path, is_named: bool) -> Job:
    if path.suffix.lower() != ".py":
        return Job(path, partial(read_file, path, is_named=is_named), is_named)
    cases = find_cases_beside(path) if is_named else []
    pairs = pair_up(file for case in cases for file in case.files)
    return Job(path, partial(_read_with_cases, path, pairs), is_named, (path,))


def _is_surely_an_id(folder: Path, namer: Namer) -> bool:
    """A folder called 2d may hold anything."""
    address = namer.by_distinctive_name(folder)
    return bool(address and re.search(r"\d{3}", address.id))


def _own_scripts(
    folder: Path, scripts: list[Path], pairs: list[Pair[Path]], namer: Namer
) -> list[Path]:
    """Leave out the programs that are named for other problems, or have cases named for them."""
    if namer.records.of(folder) or (len(scripts) == 1 and not namer.by_distinctive_name(folder)):
        return scripts
    if judge_named(folder.name, namer.judges):
        return []
    address, with_cases = namer.by_distinctive_name(folder), {_owner(pair) for pair in pairs}
    with_cases -= {*MAIN_NAMES, folder.name.lower()}
    if not address:
        apart = _problems_among(scripts, namer)
        scripts = [script for script in scripts if script not in apart]
    return [
        script
        for script in scripts
        if namer.by_distinctive_name(script) in (None, address)
        and (address or script.stem.lower() not in with_cases)
    ]


def _problems_among(scripts: list[Path], namer: Namer) -> set[Path]:
    """Find programs that are surely not versions of one another: A.py and B.py, or by links."""
    places = {script: namer.by_place(script) for script in scripts if not is_nameless(script)}
    links = {}
    for script in scripts:
        with suppress(UserError):  # reported when it is imported
            links[script] = link_in_header(read_limited(script, LARGEST_DOCUMENT), namer)
    apart: set[Path] = set()
    for claims in (places, links):
        if len({address.name for address in claims.values() if address}) > 1:
            apart.update(script for script, address in claims.items() if address)
    return apart


def _owner(pair: Pair[Path]) -> str:
    """1866a.in and 1866a-2.in are both cases of 1866a.py."""
    return pair.program or re.sub(r"[-_.]\d{1,2}$", "", pair.name)


def _read_with_cases(path: Path, pairs: list[Pair[Path]], namer: Namer) -> list[Arrival]:
    return [read_script(path, namer, pairs)]


def _entries(folder: Path) -> tuple[list[Path], list[Path], list[Path]]:
    """Return a folder's files, folders and links, each in natural order."""
    with blaming(folder, "read"), os.scandir(folder) as scan:
        entries = sorted(scan, key=lambda entry: natural_key(entry.name))
        return (
            [folder / entry.name for entry in entries if entry.is_file(follow_symlinks=False)],
            [folder / entry.name for entry in entries if entry.is_dir(follow_symlinks=False)],
            [folder / entry.name for entry in entries if entry.is_symlink()],
        )


def _files_under(case_folder: Path) -> list[Path]:
    files, folders, _ = _entries(case_folder)
    for inner in folders:
        if inner.name.lower() in CASE_FOLDERS:
            files += _files_under(inner)
    return [path for path in files if not path.name.startswith(".")]


def _failing(path: Path, error: UserError) -> Job:
    def fail(namer: Namer) -> list[Arrival]:
        raise error

    return Job(path, fail)
