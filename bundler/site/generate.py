"""Writing the whole site."""

import json
import math
import multiprocessing
import re
import signal
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from bundler.archive.library.contracts import read_library
from bundler.archive.library.modules import package_of
from bundler.archive.problem import Problem, all_problems
from bundler.archive.root import Archive, library_roots
from bundler.archive.search.counts import (
    count_ratings,
    count_solves,
    count_tags,
    tag_spellings,
    tally,
)
from bundler.archive.search.library_uses import LibraryUses
from bundler.archive.search.query import judge_spellings
from bundler.archive.search.record import Entry, read_record
from bundler.base.diagnostics import Diagnostic, Place, UsageError
from bundler.base.files import read_text
from bundler.base.resources import template_path
from bundler.site.bundles import Builder
from bundler.site.folder import SiteFolder
from bundler.site.links import href, page_of
from bundler.site.public import Public
from bundler.site.render import Pages

DEFAULT_FOLDER = "_site"
_COPIED = ("style.css", "page.js", "index.js", "library.js")
_FIXED = ("index.html", "library/index.html", "assets/problems.js", "assets/words.js")
_BATCH = 100  # problems handed to another process at a time
_TEXTS_PER_FILE = 100
_MOST_MONTHS = 24  # a longer history is charted by year


class _Written(NamedTuple):
    entry: Entry
    words: set[str]
    text: str  # its notes and code, for phrases and excerpts
    warnings: list[Diagnostic]
    withheld: Mapping[Path, str]


class Site:
    def __init__(self, archive: Archive, folder: Path, build: Builder) -> None:
        for taken in (archive.solutions, archive.dist, archive.templates):
            if folder.resolve().is_relative_to(taken.resolve()):
                message = f"the site cannot go inside the archive's {taken.name}/"
                hint = f"choose another folder, or leave -o out for {DEFAULT_FOLDER}/"
                raise UsageError.of("site-folder", message, hint, Place(folder))
        self.archive = archive
        public = Public(archive, problems := all_problems(archive))
        self.problems = list(filter(public.has_page, problems))
        self.warnings: list[Diagnostic] = []
        modules = read_library(library_roots(archive), self.warnings)
        modules = [module for module in modules if public.allows(module.path)]
        self.withheld = public.take_withheld()  # the private files, each with the reason
        self._pages = Pages(archive, modules, LibraryUses(archive), build, public)
        self._folder = SiteFolder(folder)

    def write(self) -> Iterator[Entry]:
        """Write every file, yielding each problem as its page is done."""
        names = {*_FIXED, *(f"assets/{name}" for name in _COPIED)}
        names.update(module.page for module in self._pages.modules)
        names.update(page_of(problem.name) for problem in self.problems)
        text_files = range(math.ceil(len(self.problems) / _TEXTS_PER_FILE))
        names.update(f"assets/texts/{number}.js" for number in text_files)
        self._folder.claim(sorted(names))
        # First, as the file system may take a page renamed in letter case for the same file.
        self._folder.sweep(keep=names)

        entries: list[Entry] = []
        holders: dict[str, array[int]] = defaultdict(lambda: array("I"))
        texts: list[str] = []
        for entry, words, text, warnings, withheld in self._write_problems():
            for word in words:
                holders[word].append(len(entries))
            entries.append(entry)
            texts.append(text)
            if len(texts) == _TEXTS_PER_FILE or len(entries) == len(self.problems):
                number = (len(entries) - 1) // _TEXTS_PER_FILE
                self._write_script(f"texts/{number}", f"TEXTS_{number}", texts)
                texts = []
            self.warnings += warnings
            self.withheld |= withheld
            yield entry
        self._write_library(entries)
        self._write_index(entries, holders)

    def _write_problems(self) -> Iterator[_Written]:
        write = partial(_write_problem, self._pages, self._folder)
        workers = min(multiprocessing.cpu_count(), len(self.problems) // (2 * _BATCH))
        if workers < 2:
            yield from map(write, self.problems)
            return
        ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
        context = multiprocessing.get_context("spawn")  # a progress bar's thread makes fork unsafe
        with context.Pool(workers, signal.signal, ignore_interrupts) as pool:
            yield from pool.imap(write, self.problems, _BATCH)

    def _write_library(self, entries: Sequence[Entry]) -> None:
        rows = []
        library = self._pages.library
        reach = [(library.with_origins(e.uses), library.through(e.uses)) for e in entries]
        for module in self._pages.modules:
            users, indirect = [], []
            for entry, (uses, through) in zip(entries, reach, strict=True):
                if (names := module.used_by(uses)) is not None:
                    users.append((entry, names))
                elif names := module.reached_by(through):
                    indirect.append((entry, names))
            package = package_of(module.name, module.path)
            values = {"module": module, "users": users, "indirect_users": indirect}
            self._write_page("module", module.page, package, **values)
            rows.append((module, len(users) + len(indirect)))
        rows.sort(key=lambda row: row[0].is_private)
        self._write_page("library", "library/index.html", modules=rows)

    def _write_index(self, entries: Sequence[Entry], holders: Mapping[str, Sequence[int]]) -> None:
        for name in _COPIED:
            path = template_path(f"site/{name}", self.archive.templates)
            self._folder.write(f"assets/{name}", read_text(path))

        spelling = tag_spellings(entries)
        problems = [_row(entry, spelling) for entry in entries]
        bands = [(band[0], band[-1]) for band in count_ratings(entries)]
        # Scripts, because a page that came from file:// may not fetch JSON.
        archive = {
            "problems": problems,
            "bands": bands,
            "textsPerFile": _TEXTS_PER_FILE,
            "judgeSpellings": list(judge_spellings(self.archive.judges).items()),
        }
        self._write_script("problems", "ARCHIVE", archive)
        words = sorted(holders)
        gaps = [_gaps(holders[word]) for word in words]
        self._write_script("words", "WORDS", {"words": words, "holders": gaps})

        judges = {problem.judge_key: problem for problem in self.problems}
        self._write_page(
            "index",
            "index.html",
            total=len(entries),
            judges={key: problem.judge.name for key, problem in judges.items()},
            statuses=tally(entry.status for entry in entries),
            tags=count_tags(entries),
            solves=_solves_over_time(entries),
        )

    def _write_page(self, template: str, page: str, package: str = "", /, **values: object) -> None:
        self._folder.write(page, self._pages.render(template, page, package, **values))

    def _write_script(self, name: str, variable: str, value: object) -> None:
        data = json.dumps(json.dumps(value, separators=(",", ":")))  # parses faster than a literal
        self._folder.write(f"assets/{name}.js", f"window.{variable} = JSON.parse({data});")


def _write_problem(pages: Pages, folder: SiteFolder, problem: Problem) -> _Written:
    record = read_record(problem, partial(pages.public.allows, problem=problem))
    warnings = list(record.warnings)
    folder.write(page_of(problem.name), pages.problem(problem, record, warnings))
    words = set(re.findall(r"\w+", record.searched_text))
    text = " ".join(" ".join([record.notes, *record.code.values()]).split())
    withheld = pages.public.take_withheld()
    return _Written(record.entry, words, text, list(dict.fromkeys(warnings)), withheld)


def _row(entry: Entry, spelling: Mapping[str, str]) -> list[object]:
    """List what index.js shows of a problem, in the order that it reads."""
    tags = list(dict.fromkeys(spelling[tag] for tag in entry.tags))
    link = href(page_of(entry.name))
    return [entry.judge, entry.id, entry.title, entry.rating, entry.status, tags, link]


def _solves_over_time(entries: Sequence[Entry]) -> dict[str, int]:
    by_month = count_solves(entries)
    by_year: Counter[str] = Counter()
    for month, count in by_month.items():
        by_year[month[:4]] += count
    return by_month if len(by_month) <= _MOST_MONTHS else by_year


def _gaps(numbers: Sequence[int]) -> str:
    """Write rising numbers as the steps between them, which are short."""
    return " ".join([str(after - before) for before, after in pairwise([0, *numbers])])
