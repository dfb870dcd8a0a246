"""The task that atcoder-cli or atcoder-tools noted for a folder: the best evidence of its id."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bundler.archive.ids import Address, from_url
from bundler.base.diagnostics import UserError
from bundler.base.judges import Judge
from bundler.intake.file_names import version_of
from bundler.intake.incoming_problem import LARGEST_DOCUMENT, Arrival, number, read_limited
from bundler.intake.web.companion import parse_json

_OF_CONTEST = "contest.acc.json"  # atcoder-cli's, above the tasks' folders
_OF_TASK = "metadata.json"  # atcoder-tools', in the task's folder


class Record(NamedTuple):
    address: Address
    title: str = ""
    main: str = ""  # the file to submit
    case_folder: str = ""
    milliseconds: float | None = None
    judging: object = None

    def describe(self, arrival: Arrival) -> None:
        arrival.set_title(self.title)
        arrival.set_limits((self.milliseconds or 0) / 1000, None)
        match self.judging:
            case {"judge_type": "decimal", "error_type": str(kind), "diff": amount}:
                absolute = number(amount) if "absolute" in kind else None
                relative = number(amount) if "relative" in kind else None
                arrival.set_tolerance(absolute, relative, f"{_OF_TASK} says so")
            case {"judge_type": "interactive"}:
                arrival.facts["interactive"] = True


@dataclass(frozen=True)
class Records:
    judges: Mapping[str, Judge]
    _contests: dict[Path, dict[str, Record]] = field(default_factory=dict)

    def of(self, path: Path) -> Record | None:
        """Find the record of a task's folder, of a program in one, or of c.py in a contest's."""
        if not path.is_dir():
            letter = version_of(path).base.lower()
            return self.of(path.parent) or self._tasks_in(path.parent).get(letter)
        return self._own(path) or self._tasks_in(path.parent).get(path.name.lower())

    def _own(self, folder: Path) -> Record | None:
        noted = _read(folder / _OF_TASK)
        task = _value(noted, "problem")
        contest, id = _text(_value(task, "contest"), "contest_id"), _text(task, "problem_id")
        url = f"https://atcoder.jp/contests/{contest}/tasks/{id}"
        if not (id and (address := from_url(url, self.judges))):
            return None
        main, limit = _text(noted, "code_filename"), number(_value(noted, "timeout_ms"))
        return Record(address, main=main, milliseconds=limit, judging=_value(noted, "judge"))

    def _tasks_in(self, folder: Path) -> dict[str, Record]:
        if folder not in self._contests:
            self._contests[folder] = dict(self._read_tasks(_read(folder / _OF_CONTEST)))
        return self._contests[folder]

    def _read_tasks(self, contest: object) -> Iterator[tuple[str, Record]]:
        """Yield each task under its label and then under its folder's name, which so wins."""
        tasks = _value(contest, "tasks")
        by_folder = []
        for task in tasks if isinstance(tasks, list) else ():
            if address := from_url(_text(task, "url"), self.judges):
                label, place = _text(task, "label"), task.get("directory")
                title = " - ".join(filter(None, (label, _text(task, "title"))))
                record = Record(address, title, _text(place, "submit"), _text(place, "testdir"))
                by_folder.append((Path(_text(place, "path")).name.lower(), record))
                yield label.lower(), record
        yield from by_folder


def _read(path: Path) -> object:
    with suppress(UserError):  # reported when the file itself is imported
        return parse_json(read_limited(path, LARGEST_DOCUMENT)) if os.path.isfile(path) else None
    return None


def _value(table: object, key: str) -> object:
    return table.get(key) if isinstance(table, dict) else None


def _text(table: object, key: str) -> str:
    value = _value(table, key)
    return value if isinstance(value, str) else ""
