"""From what the user typed to the problems that it means.

An id is found by trying its few spellings, so the size of the archive does not matter. Folders
are listed only for a contest, a letter or an id in mixed case, for a guess, and to word an error.
"""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from bundler.archive.atcoder_tasks import ATCODER, folder_names, held_together, read_task, task_of
from bundler.archive.contests import LETTER, contest_of, is_in_contest
from bundler.archive.judge_names import key_named, with_judge_key
from bundler.archive.problem import (
    Problem,
    all_problems,
    is_problem_folder,
    judge_folders,
    problems_of,
    solution_in,
    subfolders,
)
from bundler.archive.root import Archive, find_archive
from bundler.base.diagnostics import UsageError, did_you_mean

# How much may be left unsaid: the whole target, or the contest that a letter is in.
Guess = Literal["solution", "contest", "nothing"]

_MOST_CANDIDATES = 12
_JOINERS = ("", "_", "-")  # 1866/L is 1866L, and abc300/a and abc300a are abc300_a


def resolve_one(text: str | None, cwd: Path, guess: Guess = "solution") -> Problem:
    problems = resolve_target(text, cwd, guess)
    if len(problems) > 1:
        raise _ambiguous(text or ".", problems)
    return problems[0]


def resolve_target(text: str | None, cwd: Path, guess: Guess = "solution") -> list[Problem]:
    """Return the one or more problems that a TARGET names. Their solutions may not exist yet."""
    if not (text := (text or "").strip()):
        return [_here(cwd, guess)]
    if problems := _named(text, cwd, guess) or _other_solution(text, cwd, guess):
        return problems
    raise _unknown(text, cwd / text, find_archive(cwd))


def _named(text: str, cwd: Path, guess: Guess) -> list[Problem]:
    path = cwd / text
    if path.suffix.lower() == ".py" and os.path.isfile(path):
        return [Problem.from_file(path)]
    if os.path.isdir(path) and (problems := _in_folder(path.resolve())):
        return problems
    if not (archive := find_archive(cwd)):
        return []
    if not LETTER.fullmatch(text):
        return _by_url(text, archive) or _by_any_spelling(text, archive)
    from bundler.archive import letter_targets

    here = _problem_around(cwd.resolve(), archive)
    if here and (contest := contest_of(here.judge_key, here.id)):
        return letter_targets.in_contest(archive, contest, text)
    return _by_name(text, archive) or letter_targets.in_latest_contest(
        archive, text, guess != "nothing"
    )


def _other_solution(text: str, cwd: Path, guess: Guess) -> list[Problem]:
    """Read `1866L/fast.py` and `a/fast`, or `fast` in the folder that has it."""
    owner, _, name = text.replace("\\", "/").rpartition("/")
    name = name if name.lower().endswith(".py") else f"{name}.py"
    if not owner:
        return [Problem.from_file(cwd / name)] if os.path.isfile(cwd / name) else []
    match _named(owner, cwd, guess):
        case [problem] if os.path.isfile(path := problem.folder / name):
            return [replace(Problem.from_file(path), chosen_as=problem.chosen_as)]
    return []


def find_problem(archive: Archive, judge_key: str, id: str) -> Problem | None:
    """Find a problem by trying the id as given, in upper case and in lower case."""
    folder = f"{archive.solutions}/{judge_key}"
    for spelling in dict.fromkeys([id, id.upper(), id.lower()]):
        if is_problem_folder(f"{folder}/{spelling}"):
            if spelling != spelling.swapcase() and _ignores_case(archive):
                names = [name for name in os.listdir(folder) if name.lower() == id.lower()]
                spelling = names[0] if len(names) == 1 else spelling
            return Problem.in_archive(archive, judge_key, spelling)
    return None


def find_filed(archive: Archive, judge_key: str, id: str) -> Problem | None:
    """Find the problem that has this id on its judge, though an earlier release named it."""
    names = folder_names(id) if judge_key.lower() == ATCODER else [id]
    return next(filter(None, (find_problem(archive, judge_key, name) for name in names)), None)


def _ignores_case(archive: Archive) -> bool:
    """Tell a file system, as on macOS and Windows, where a probe does not prove the spelling."""
    return os.path.exists(archive.root / "PYPROJECT.TOML")


def _here(cwd: Path, guess: Guess) -> Problem:
    cwd = cwd.resolve()
    if problem := _problem_around(cwd, archive := find_archive(cwd)):
        return problem
    if archive and guess == "solution":
        from bundler.archive.recent_work import problem_folders, saved_last

        if solution := saved_last(problem_folders(archive)):
            return replace(Problem.from_file(solution), chosen_as="saved last")
    hint = _python_files(cwd) or "name one, as in `cp test 1866L`, or change to its folder"
    raise UsageError.of("no-target", "no problem was named, and this is no problem's folder", hint)


def _problem_around(folder: Path, archive: Archive | None) -> Problem | None:
    if (solution := solution_in(folder)).is_file():
        return Problem.from_file(solution)
    if archive and folder.is_relative_to(archive.solutions):
        parts = folder.relative_to(archive.solutions).parts
        if len(parts) >= 2 and parts[0] in judge_folders(archive):
            return Problem.in_archive(archive, parts[0], parts[1])
    return None


def _in_folder(folder: Path) -> list[Problem]:
    archive = find_archive(folder)
    if problem := _problem_around(folder, archive):
        return [problem]
    if archive and folder in (archive.root, archive.solutions):
        return all_problems(archive)
    if archive and folder.parent == archive.solutions and folder.name in judge_folders(archive):
        return problems_of(archive, folder.name)
    return []


def _by_url(text: str, archive: Archive) -> list[Problem]:
    if "." not in text or "/" not in text:
        return []
    from bundler.archive import ids  # too slow to import for every plain id

    url = text if ids.is_url(text) else f"https://{text}"
    if not (address := ids.from_url(url, archive.judges)):
        return []
    found = _by_name(f"{address.judge}/{address.id}", archive)
    # It may have been stored before this form of URL was known.
    if not found and (guess := ids.guess_from_url(url, archive.judges)):
        stored = find_problem(archive, guess.judge, guess.id)
        return [stored] if stored and guess.judge != address.judge else []
    return found


def _by_any_spelling(text: str, archive: Archive) -> list[Problem]:
    if found := _by_name(text, archive):
        return found
    plain = with_judge_key(text, judge_folders(archive))
    return _by_name(plain, archive) if plain != text else []


def _by_name(text: str, archive: Archive) -> list[Problem]:
    judges = judge_folders(archive)
    words = text.replace("\\", "/").rstrip("/").split("/")
    if any(not word or word.startswith(".") for word in words):
        return []
    if named := [key for key in judges if key.lower() == words[0].lower()]:
        judges, words = named, words[1:]
    if not words:
        return [problem for key in judges for problem in problems_of(archive, key)]
    if task := _atcoder_task("/".join(words).lower(), judges, archive):
        return [task]
    if len(words) == 1 and (run_together := re.fullmatch(r"(\w+\d)([A-Za-z])", words[0])):
        words = list(run_together.groups())
    ids = list(dict.fromkeys(joiner.join(words) for joiner in _JOINERS))
    if meant := read_task("/".join(words).lower()):  # arc058/c is not arc058_c
        ids = [id for id in ids if task_of(id.lower()) == meant[1]]
    found = [problem for key in judges for id in ids if (problem := find_problem(archive, key, id))]
    if not found:
        starts = held_together(words[0].lower())
        related = [
            p for key in judges for start in starts for p in problems_of(archive, key, start)
        ]
        found = [problem for problem in related if problem.id.lower() in map(str.lower, ids)]
        if not found:
            found = [p for p in related if any(is_in_contest(p.id, id) for id in ids)]
            if len({problem.judge_key for problem in found}) == 1:
                return found
    if len(found) > 1:
        raise _ambiguous(text, found)
    return found


def _atcoder_task(text: str, judges: Sequence[str], archive: Archive) -> Problem | None:
    """Try the id as it is spelt before the real one: the archive may hold both."""
    if not ((key := key_named(ATCODER, judges)) and (task := read_task(text))):
        return None
    spelt = f"{task[0]}_{text[-1]}"
    own = find_problem(archive, key, spelt) if task_of(spelt) == task[1] else None
    return (own if spelt != task[1] or spelt == text else None) or find_filed(archive, key, task[1])


def _ambiguous(text: str, problems: Sequence[Problem]) -> UsageError:
    hint = f"name one of {_listed([problem.name for problem in problems])}"
    return UsageError.of("ambiguous-target", f"'{text}' matches {len(problems)} problems", hint)


def _unknown(text: str, path: Path, archive: Archive | None) -> UsageError:
    if os.path.isdir(path):
        message, hint = f"the folder '{text}' holds no problem", _python_files(path)
    elif os.path.exists(path):
        message, hint = f"'{text}' is not a Python file", _python_files(path.parent)
    elif path.suffix.lower() == ".py":
        message, hint = f"there is no file '{text}'", _python_files(path.parent)
    elif archive:
        message, hint = f"there is no problem '{text}' in this archive", _near(text, archive)
    else:
        message = f"there is no file or folder '{text}', and this folder is not in an archive"
        hint = "name a .py file, change to your archive's folder, or start one with `cp init`"
    return UsageError.of("unknown-target", message, hint)


def _near(text: str, archive: Archive) -> str:
    names = [
        f"{key}/{id}"
        for key in judge_folders(archive)
        for id in subfolders(archive.solutions / key)
    ]
    text = with_judge_key(text, archive.judges)
    start = f"`cp new {shlex.quote(text)}` starts it"
    if LETTER.fullmatch(text):
        return "a letter names a problem of a contest, such as 1866A or abc300_a, and it has none"
    if "://" in text or not names:
        return start
    wanted = text.rstrip("/").rpartition("/")[2].lower()
    for name in names:
        if name.lower().endswith(f"/{wanted}") and not is_problem_folder(archive.solutions / name):
            return f"the folder {name} has no solution.py; rename your program to that"
    for part in (wanted, wanted[:-1]):
        if len(part) > 1 and (near := [name for name in names if f"/{part}" in name.lower()]):
            return f"the nearest are {_listed(near)}; {start}"
    if len(names) <= _MOST_CANDIDATES:
        return f"it has {_listed(names)}; {start}"
    guess = did_you_mean(wanted, (name.partition("/")[2] for name in names))
    return f"{guess} `cp list` shows them all; {start}".lstrip()


def _python_files(folder: Path) -> str:
    names = sorted(path.name for path in folder.glob("*.py")) if os.path.isdir(folder) else []
    return f"the Python files there are {_listed(names)}" if names else ""


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _MOST_CANDIDATES
    return ", ".join(names[:_MOST_CANDIDATES]) + (f" and {more} more" if more > 0 else "")
