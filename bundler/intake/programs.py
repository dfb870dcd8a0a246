"""Telling a problem's programs apart: its solution, further versions, and the rest."""

import ast
import re
import sys
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal

from bundler.archive.cases import natural_key
from bundler.archive.ids import safe_name
from bundler.archive.metadata import is_plain_file_name
from bundler.archive.problem import SOLUTION
from bundler.intake.file_names import FAILED, MAIN_NAMES, TOOLS, says_python_2, version_of
from bundler.intake.incoming_problem import Arrival, parsed, syntax_fault

State = Literal["ready", "python2", "unfinished", "broken", "empty"]

NO_SOLUTION_YET = "no-solution-yet"  # a warning's code; it is dropped if the problem has one
TOOL_NAMES = re.compile(rf"(?i){TOOLS}|judge|template")

_READS = re.compile(rb"input|stdin|open\(0|read\(0")
_WRITES = re.compile(rb"print|write|stdout")
_EMPTY_FUNCTION = re.compile(rb"^def .*:\s+(pass|return|\.\.\.)[ \t]*$", re.MULTILINE)
_PYTHON_2_STATEMENT = re.compile(rb"^[^#\n]*\bprint[ \t]*([\"']|[ \t][\w\[>-])", re.MULTILINE)
_PYTHON_2_NAMES = {"raw_input", "xrange", "unichr", "basestring"}
_WHY_NOT = {"python2": "is in Python 2", "unfinished": "prints nothing yet"}


@lru_cache(maxsize=8192)  # an import asks before it starts, and again for each file
def state_of(code: bytes) -> State:
    if not code.strip():
        return "empty"
    if re.match(rb"#!.*(python|pypy)2", code):
        return "python2"
    if syntax_fault(code):
        return "python2" if _PYTHON_2_STATEMENT.search(code) else "broken"
    if _needs_python_2(code):
        return "python2"
    gives_result = _WRITES.search(code) or re.search(rb"return[ \t]+[^\s#]", code)
    return "unfinished" if not gives_result and _EMPTY_FUNCTION.search(code) else "ready"


def _needs_python_2(code: bytes) -> bool:
    """A program that defines these names, or tests for them, is written for Python 3 too."""
    used = {name for name in _PYTHON_2_NAMES if name.encode() in code}
    if not used or re.search(rb"version_info|NameError|import \*|PY[23]", code):
        return False
    nodes = list(ast.walk(parsed(code)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {name.id for name in names if not isinstance(name.ctx, ast.Load)}
    bound |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    bound |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return any(name.id in used - bound for name in names)


def reads_input(code: bytes) -> bool:
    return _READS.search(code) is not None


def is_helper(path: Path, code: bytes) -> bool:
    """Tell 1900A_gen.py, and a D_test.py that only prints an input."""
    tag = version_of(path).tag.rstrip("0123456789")
    return bool(re.fullmatch(TOOLS, tag)) or (tag in ("test", "sample") and not reads_input(code))


def rank(path: Path, code: bytes) -> int:
    """Of a problem's versions, the one with the lowest becomes solution.py."""
    if state_of(code) != "ready" or is_helper(path, code):
        return 4
    if says_python_2(path):
        return 3
    tag = version_of(path).tag.rstrip("0123456789")
    return 2 if re.fullmatch(FAILED, tag) else int(tag not in ("", "ac"))


def main_script(folder: Path, scripts: Mapping[str, bytes], usual: str = "") -> str | None:
    """Choose a folder's solution: by its name, unless that one is not ready and another is."""
    by_stem = {Path(name).stem.lower(): name for name in scripts}
    stems = (Path(usual).stem.lower(), *MAIN_NAMES, folder.name.lower())
    named = [by_stem[stem] for stem in stems if stem in by_stem]
    others = sorted(_programs(scripts), key=lambda name: natural_key(Path(name).stem))
    if named or len(others) > 1:
        others = [name for name in others if _WRITES.search(scripts[name])]
    others = [name for name in others if not is_helper(folder / name, scripts[name])]
    others.sort(key=lambda name: rank(folder / name, scripts[name]))
    return min(named + others, key=lambda name: state_of(scripts[name]) != "ready", default=None)


def add_scripts(arrival: Arrival, scripts: Mapping[str, bytes], main: Path | None) -> None:
    """Take the solution, and the other programs too: it may import them."""
    programs = _programs(scripts)
    for name, code in scripts.items():
        if not (main and name == main.name):
            plain = name if is_plain_file_name(name) else _plain_name(name)
            plain = f"old_{plain}" if plain.lower() == SOLUTION else plain
            arrival.files[plain] = code
            if name in programs:
                arrival.versions[plain] = plain
    if main:
        add_solution(arrival, main, scripts[main.name])
    else:
        cause = f"none of {', '.join(scripts)} is clearly the" if scripts else "it has no Python"
        arrival.warn("no-solution", f"{cause} solution", f"the problem has no {SOLUTION} yet")


def add_solution(arrival: Arrival, path: Path, code: bytes) -> None:
    """A program that cannot be the solution is kept beside it, under a name that says why."""
    match state_of(code):
        case "ready":
            arrival.files[SOLUTION], arrival.versions[SOLUTION] = code, variant_name(path)
        case "python2" | "unfinished" as state:
            add_version(arrival, f"{state}.py", code, f"{path.name} {_WHY_NOT[state]}")
        case "empty":
            arrival.warn("no-solution", f"{path.name} is empty")
        case "broken":
            cause, line = syntax_fault(code) or ("", 1)
            message = f"line {line} of {path.name} does not parse, so it was not taken: {cause}"
            arrival.warn("no-solution", message, "correct it and import again")


def add_version(arrival: Arrival, name: str, code: bytes, why: str) -> None:
    arrival.files[name], arrival.versions[name] = code, name
    arrival.warn(NO_SOLUTION_YET, f"{why}, so it is kept as {name} and is not the solution")


def variant_name(path: Path) -> str:
    """Keep a name such as D_TLE.py. A plain word, as in queue.py, could hide a module."""
    if says_python_2(path):
        return "python2.py"
    name = _plain_name(path.name)
    is_safe = not name[:-3].isalpha() and name[:-3].lower() not in sys.stdlib_module_names
    return name if is_safe else "v2.py"


def _plain_name(name: str) -> str:
    return f"{safe_name(Path(name).stem)}.py"


def _programs(scripts: Mapping[str, bytes]) -> list[str]:
    """Leave out the tools, and the modules that another imports."""

    def is_module(name: str) -> bool:
        stem = re.escape(Path(name).stem.encode(errors="replace"))
        imports = re.compile(rb"^[ \t]*(from|import[^#\n]*)[ \t,]%s\b" % stem, re.MULTILINE)
        return any(imports.search(code) for other, code in scripts.items() if other != name)

    return [n for n in scripts if not (TOOL_NAMES.fullmatch(Path(n).stem) or is_module(n))]
