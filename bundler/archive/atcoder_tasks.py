"""AtCoder's task ids, where a contest and a letter do not spell them.

ABC 001 A is abc001_1. ABC 042 was held together with ARC 058, whose problems C to F are arc058_a
to arc058_d; the first two of those are the ABC's C and D. All texts here are in lower case.
"""

import re

ATCODER = "atcoder"

_LAST_NUMBERED = {"abc": 19, "arc": 34}  # up to these, a task's id ends in 1 to 4
_ABCS_HELD_WITH_AN_ARC = (
    *range(42, 51),
    *(52, 53, 55, 56, 58, 59, 60, 62, 63, 65, 66, 67, 68, 69, 71, 72, 74, 77, 78, 81, 82, 83),
    *(86, 87, 90, 91, 92, 93, 94, 95, 97, 98, 101, 102, 107, 108, 111),
)
_ARC_OF = {f"abc{abc:03}": f"arc{arc:03}" for arc, abc in enumerate(_ABCS_HELD_WITH_AN_ARC, 58)}
_ABC_OF = {arc: abc for abc, arc in _ARC_OF.items()}
_SPELLING = re.compile(r"(a[bghr]c\d{3})([-_/ ]?)([a-z]|ex|(?<=_)\d)", re.ASCII)


def held_together(contest: str) -> tuple[str, ...]:
    """Return the ABC and the ARC that share problems, or else this contest alone."""
    abc = _ABC_OF.get(contest, contest)
    return (abc, _ARC_OF[abc]) if abc in _ARC_OF else (contest,)


def starts_at_c(contest: str) -> bool:
    return contest in _ABC_OF


def task_at(contest: str, letter: str) -> str:
    """Return the id of the task that a contest shows under a letter."""
    if letter == "ex":
        return f"{contest}_h"
    if _is_numbered(contest) and letter in tuple("abcd"):
        return f"{contest}_{'abcd'.index(letter) + 1}"
    if letter in tuple("cd" if contest in _ARC_OF else "cdef" if contest in _ABC_OF else ""):
        return f"{held_together(contest)[1]}_{chr(ord(letter) - 2)}"
    return f"{contest}_{letter}"


def read_task(text: str) -> tuple[str, str] | None:
    """Return the contest and the task's id. arc058_c is an id, and arc058c is problem C."""
    if not (found := _SPELLING.fullmatch(text)):
        return None
    contest, joiner, letter = found.groups()
    is_id = starts_at_c(contest) and joiner == "_" and letter in tuple("abcd")
    return contest, text if is_id else task_at(contest, letter)


def shown_letter(id: str) -> str:
    """Return the letter that its contest shows for an id, or "" if the id is of no known form."""
    if not (found := read_task(id)):
        return ""
    contest, _, end = found[1].partition("_")
    if _is_numbered(contest) and end in tuple("1234"):
        return "abcd"[int(end) - 1]
    return chr(ord(end) + 2) if starts_at_c(contest) and end in tuple("abcd") else end


def contests_of(id: str) -> tuple[str, ...]:
    """List the contests that show a task."""
    if not (found := read_task(id)):
        return ()
    contest = found[1].partition("_")[0]
    return held_together(contest) if shown_letter(id) in ("c", "d") else (contest,)


def folder_names(id: str) -> list[str]:
    """List the names that a task's folder may have. Release 0.2.0 made up ids such as abc042_c."""
    spelt = (f"{contest}_{shown_letter(id)}" for contest in contests_of(id))
    made_up = [name for name in spelt if name != id and task_of(name) == id]
    # That release put problem C into arc058_c, so an arc058_e beside it is the true E.
    return [*made_up, id] if shown_letter(id) in ("e", "f") else [id, *made_up]


def task_of(text: str) -> str:
    found = read_task(text)
    return found[1] if found else text


def _is_numbered(contest: str) -> bool:
    series, number = contest[:3], contest[3:]
    return number.isdecimal() and int(number) <= _LAST_NUMBERED.get(series, -1)
