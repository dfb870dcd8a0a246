"""Filling the archive from a user's history on a judge.

The whole history is filed on every run. The cache only spares downloading what has settled, so
deleting it changes no result.
"""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bundler.archive.ids import Address
from bundler.archive.problem import Problem, judge_folders, problems_of
from bundler.archive.root import Archive
from bundler.archive.submissions import changing_verdicts, merged, path_of
from bundler.archive.targets import find_filed
from bundler.archive.verdicts import (
    PENDING,
    PRETESTS,
    Submission,
    read_verdicts,
    status_by_verdicts,
)
from bundler.base.cache import digest, tool_digest
from bundler.base.diagnostics import UserError
from bundler.base.judges import Judge
from bundler.intake.incoming_problem import Arrival
from bundler.intake.store import Store
from bundler.submit.atcoder import AtCoderProblems
from bundler.submit.codeforces import Codeforces
from bundler.submit.model import Attempt, Details, History

HISTORIES: dict[str, type[History]] = {"codeforces": Codeforces, "atcoder": AtCoderProblems}

_DAY = 24 * 60 * 60


class Item(NamedTuple):
    """A problem that is in the archive, in the history, or in both."""

    problem: Problem
    address: Address  # with a URL only if the problem is new to the archive
    attempts: Sequence[Attempt]

    @property
    def facts(self) -> Details:
        return self.attempts[-1].facts if self.attempts else Details()


class Change(NamedTuple):
    problem: Problem
    is_new: bool
    submissions: int  # how many are new, or have another verdict
    facts: Sequence[str]  # the keys that problem.toml gains
    status: str | None


class Sync:
    """One judge's sync: `download`, then `look_up` and `file` the `items`."""

    def __init__(self, archive: Archive, judge: Judge, dry_run: bool, full: bool) -> None:
        self._archive, self._judge, self._dry_run, self._full = archive, judge, dry_run, full
        self._history = history = HISTORIES[judge.key](judge)
        self._store = Store(archive)
        self._key = digest(tool_digest(), repr(judge.urls), history.address, history.handle.lower())
        self._catalogue: Mapping[str, Details] = {}
        self.attempts = {} if full else self._cached_attempts()
        self.unreadable = 0

    def download(self) -> Iterator[int]:
        """Ask for what may be new, and yield the number of entries read so far."""
        count = 0
        for page in self._history.pages(self._settled_until()):
            self.attempts |= {each.submission.id: each for each in page if each}
            self.unreadable += page.count(None)
            yield (count := count + len(page))
        rows = [(at, facts, vars(each)) for at, facts, each in self.attempts.values()]
        self._remember("history", rows)

    def items(self, add_problems: bool) -> list[Item]:
        key = self._judge.key
        folder = next((name for name in judge_folders(self._archive) if name.lower() == key), key)
        attempts = defaultdict(list)
        for attempt in sorted(self.attempts.values(), key=lambda each: int(each.submission.id)):
            filed = find_filed(self._archive, folder, attempt.address.id)
            attempts[(filed or attempt.address).id.lower()].append(attempt)
        items = [
            Item(problem, Address(folder, problem.id), attempts.pop(problem.id.lower(), []))
            for problem in problems_of(self._archive, folder)
        ]
        for rest in attempts.values() if add_problems else ():
            address = rest[-1].address
            items.append(Item(Problem.in_archive(self._archive, folder, address.id), address, rest))
        return items

    def look_up(self, items: Sequence[Item]) -> None:
        """Get the facts that the history lacks. One that does not exist is asked for once a day."""
        wanted = {item.problem.id.lower() for item in items if self._lacks_facts(item)}
        match self._archive.cache.get("catalogue", self._key):
            case {"asked": float(asked), "facts": dict(known)} if (
                not self._full and 0 <= time.time() - asked < _DAY and wanted <= known.keys()
            ):
                self._catalogue = {id: Details(*facts) for id, facts in known.items()}
            case _ if wanted:
                everything = self._history.catalogue()
                self._catalogue = {id: everything.get(id, Details()) for id in wanted}
                self._remember("catalogue", {"asked": time.time(), "facts": self._catalogue})

    def file(self, item: Item) -> Change | None:
        problem, is_new = item.problem, bool(item.address.url)
        _ = problem.metadata  # a damaged or newer problem.toml stops this problem here
        before = read_verdicts(path_of(problem))
        reported = [attempt.submission for attempt in item.attempts]
        after = merged(before, reported)
        changed = len(set(after) - set(before))
        missing = self._missing_facts(item)
        if not self._dry_run:
            if is_new or missing:
                self._store.file(Arrival(item.address, dict(missing)))
            if changed:
                with changing_verdicts(problem) as stored:  # another command may have added one
                    stored[:] = after = merged(stored, reported)
        if not (changed or missing or is_new):
            return None
        return Change(problem, is_new, changed, list(missing), status_by_verdicts(after))

    def _missing_facts(self, item: Item) -> dict[str, object]:
        listed = self._catalogue.get(item.problem.id.lower(), Details())
        written = _written_keys(item.problem)
        pairs = zip(Details._fields, item.facts, listed, strict=True)
        return {key: a or b for key, a, b in pairs if (a or b) and key not in written}

    def _lacks_facts(self, item: Item) -> bool:
        lacking = {key for key in self._history.known_facts if not getattr(item.facts, key)}
        return bool(lacking and lacking - _written_keys(item.problem))

    def _settled_until(self) -> int:
        """Return the Unix time before which nothing can have changed since the last download."""
        submissions = [attempt.submission for attempt in self.attempts.values()]
        if not submissions:
            return 0
        newest = max(each.moment for each in submissions).timestamp()
        undecided = (each for each in submissions if each.verdict in (PENDING, PRETESTS))
        times = [each.moment.timestamp() for each in undecided]
        return max(0, int(min([newest - self._history.unsettled_days * _DAY, *times])))

    def _cached_attempts(self) -> dict[str, Attempt]:
        rows = self._archive.cache.get("history", self._key) or ()
        try:
            attempts = [Attempt(Address(*a), Details(*f), Submission(**s)) for a, f, s in rows]
        except (TypeError, ValueError):  # damaged
            return {}
        return {attempt.submission.id: attempt for attempt in attempts}

    def _remember(self, kind: str, value: object) -> None:
        if not self._dry_run:
            self._archive.cache.put(kind, self._key, value)


def _written_keys(problem: Problem) -> set[str]:
    """Even `tags = []` is the user's choice. A damaged file is taken to hold every key."""
    try:
        return set(problem.stated_keys)
    except UserError:
        return set(Details._fields)
