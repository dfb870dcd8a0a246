"""A letter as the target: `cp test a`."""

from dataclasses import replace

from bundler.archive.contests import Contest, contest_of, letter_of
from bundler.archive.problem import Problem
from bundler.archive.recent_work import last_active, problem_folders
from bundler.archive.root import Archive
from bundler.base.diagnostics import UsageError


def in_contest(archive: Archive, contest: Contest, letter: str) -> list[Problem]:
    if problems := contest.problems(archive, letter):
        return problems
    letters = ", ".join(letter_of(problem.id).upper() for problem in contest.problems(archive))
    message = f"{contest.name} has no problem {letter.upper()} in this archive"
    raise UsageError.of("unknown-target", message, f"it has {letters}; `cp new ID` starts another")


def in_latest_contest(archive: Archive, letter: str, may_guess: bool) -> list[Problem]:
    """Take the contest that was last received or edited. Find nothing if there is no contest."""
    folder = last_active(problem_folders(archive, lambda judge, id: bool(letter_of(id))))
    if not (folder and (contest := contest_of(folder.parent.name, folder.name))):
        return []
    problems = in_contest(archive, contest, letter)

    def is_rival(judge: str, id: str) -> bool:
        return letter_of(id).startswith(letter.lower()) and contest_of(judge, id) != contest

    if not may_guess and (rival := last_active(problem_folders(archive, is_rival))):
        names = f"{problems[0].name} and {rival.parent.name}/{rival.name}"
        message = f"'{letter}' names a problem in more than one contest, as in {names}"
        hint = f"name it in full: the latest is {problems[0].id}; or change to one of its folders"
        raise UsageError.of("ambiguous-target", message, hint)
    return [replace(problem, chosen_as="the latest contest") for problem in problems]
