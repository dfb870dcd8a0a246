"""Kattis's problem package format, in its legacy and its 2025-09 version."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any

import yaml

from bundler.archive.cases import natural_key
from bundler.archive.metadata import is_plain_file_name
from bundler.archive.problem import SOLUTION
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import decode
from bundler.intake.file_names import MAIN_NAMES
from bundler.intake.folder_or_zip import Listing, Member
from bundler.intake.incoming_problem import Arrival, FullCase, number
from bundler.intake.packages.cases_and_headers import read_document, take_cases, with_headers
from bundler.intake.packages.included_files import take_included
from bundler.intake.programs import state_of

Program = dict[str, bytes]  # its files, by name

_CPP_SUFFIXES = (".cc", ".cpp", ".cxx", ".c++", ".c")
_PYTHON_ENTRIES = ("__main__.py", "main.py")
_GROUP_SETTINGS = ("testdata.yaml", "test_group.yaml")
_FLAG_KEYS = ("output_validator_args", "output_validator_flags")
_UNSUPPORTED_TYPES = ("multi-pass", "submit-answer")
_USUAL_OUTPUT, _LARGEST_OUTPUT = 8, 1 << 20  # MB
# Where older packages keep these: a pattern for the file's name, and one for the value in it.
_OLD_TITLE = r"(problem_)?statement/problem(\.en)?\.tex", r"\\problemname\{([^\\{}]+)\}"
_OLD_TIME_LIMIT = r"\.timelimit|domjudge-problem\.ini", r"(?:\A\s*|timelimit\s*=\s*['\"]?)([\d.]+)"


def read(listing: Listing, arrival: Arrival) -> None:
    package = _Package(listing)
    _describe(package, arrival)
    samples, tests = package.cases("sample"), package.cases("secret")
    own_names = [case._replace(name=case.name.removeprefix("sample/")) for case in samples]
    take_cases(arrival, own_names, tests)
    _take_judging(package, arrival, _common_flags(package, arrival, samples + tests))
    _take_solution(package, arrival)


@dataclass(frozen=True)
class _Package:
    listing: Listing

    @cached_property
    def settings(self) -> dict[str, Any]:
        member = self.listing.get("problem.yaml")
        return _parse_yaml(read_document(member), member) if member else {}

    @property
    def types(self) -> list[str]:
        """Such as "interactive", which the legacy version lists under `validation`."""
        return _words(self.settings.get("type")) + _words(self.settings.get("validation"))

    @property
    def is_legacy(self) -> bool:
        return self.settings.get("problem_format_version", "") in ("", "legacy", "legacy-icpc")

    def read(self, member: Member) -> bytes:
        """Read a file, with the values of problem.yaml's constants in place of {{name}}."""
        constants = _table(self.settings.get("constants"))

        def value_of(found: re.Match[bytes]) -> bytes:
            constant = constants.get(found[1].decode())
            variants = constant if isinstance(constant, dict) else {"value": constant}
            value = variants.get((found[2] or b"value").decode())
            return value.encode(errors="surrogatepass") if isinstance(value, str) else found[0]

        return re.sub(rb"\{\{(\w+)(?:\.(\w+))?\}\}", value_of, read_document(member))

    def cases(self, group: str) -> list[FullCase]:
        members = self.listing.under(f"data/{group}").members
        cases = [
            FullCase(
                f"{group}/{name.with_suffix('')}", member, members.get(name.with_suffix(".ans"))
            )
            for name, member in members.items()
            if name.suffix == ".in" and not name.parent.name.endswith(".files")
        ]
        return sorted(cases, key=lambda case: natural_key(case.name))

    def flags(self, case: FullCase) -> tuple[str, ...]:
        """Return problem.yaml's validator flags, and then those set nearest to the case."""
        path = PurePosixPath(case.name)
        places = [path.with_name(f"{path.name}.yaml")]
        places += [folder / name for folder in path.parents for name in _GROUP_SETTINGS]
        nearest = next((self._flags_in[place] for place in places if place in self._flags_in), [])
        return (*_words(self.settings.get("validator_flags")), *nearest)

    @cached_property
    def _flags_in(self) -> dict[PurePosixPath, list[str]]:
        flags = {}
        for name, member in self.listing.under("data").members.items():
            settings = _parse_yaml(self.read(member), member) if name.suffix == ".yaml" else {}
            for value in (settings[key] for key in _FLAG_KEYS if key in settings):
                flags[name] = _words(value.get("flags") if isinstance(value, dict) else value)
        return flags

    def programs(self, folder: str) -> Iterator[dict[str, Member]]:
        """Each file in a folder is one program, and so is each sub-folder."""
        listing = self.listing.under(folder)
        for name in sorted({name.parts[0] for name in listing.members}, key=natural_key):
            lone = listing.get(name)
            yield {name: lone} if lone else _own_files(listing.under(name))


def _describe(package: _Package, arrival: Arrival) -> None:
    name = package.settings.get("name")
    names = name if isinstance(name, dict) else {"en": name}
    title = names.get("en") or next(iter(names.values()), None)
    arrival.set_title(title if isinstance(title, str) else _search(package, *_OLD_TITLE))
    limits = _table(package.settings.get("limits"))
    seconds = limits.get("time_limit") or _search(package, *_OLD_TIME_LIMIT)
    arrival.set_limits(number(seconds), number(limits.get("memory")))
    megabytes = number(limits.get("output")) or _USUAL_OUTPUT
    if 0 < megabytes < _LARGEST_OUTPUT:
        arrival.facts["output_limit"] = math.ceil(megabytes)
    arrival.set_tags(_words(package.settings.get("keywords")))
    if missing := [key for key in ("time_limit", "memory_limit") if key not in arrival.facts]:
        message = f"the package gives no {' and no '.join(missing).replace('_', ' ')}"
        arrival.warn("no-limit", message, f"set {' and '.join(missing)} in problem.toml")


def _search(package: _Package, file_pattern: str, value_pattern: str) -> str:
    for name, member in package.listing.members.items():
        data = read_document(member) if re.fullmatch(file_pattern, str(name)) else b""
        if found := re.search(value_pattern.encode(), data):
            return decode(found[1], member.path)
    return ""


def _common_flags(package: _Package, arrival: Arrival, cases: list[FullCase]) -> tuple[str, ...]:
    counts = Counter(map(package.flags, cases))
    if not counts:
        return tuple(_words(package.settings.get("validator_flags")))
    [(flags, amount)] = counts.most_common(1)
    if amount < len(cases):
        message = f"its cases differ in their validator flags; all get '{' '.join(flags)}'"
        arrival.warn("flags", message, f"the verdicts of {len(cases) - amount} may be wrong")
    return flags


def _take_judging(package: _Package, arrival: Arrival, flags: tuple[str, ...]) -> None:
    role = "interactor" if "interactive" in package.types else "checker"
    if role == "interactor":
        arrival.facts["interactive"] = True
    for type in filter(package.types.__contains__, _UNSUPPORTED_TYPES):
        message = f"it is a {type} problem, which cpkit cannot judge as the package does"
        arrival.warn("unsupported", message, "do not rely on `cp test` for it")
        if type == "multi-pass":  # its validator accepts the first pass, having checked half
            return
    lone = _own_files(package.listing.under("output_validator"))
    validators = [lone] if lone else [*package.programs("output_validator")]
    validators += package.programs("output_validators")
    is_custom = "custom" in package.types or (validators and not package.is_legacy)
    if not is_custom:
        _set_comparison(arrival, flags)
    elif len(validators) == 1 and (files := _as_judge(package, arrival, validators[0], role)):
        arrival.checker |= files
        arrival.facts["checker_style"] = "kattis"
        if flags:
            arrival.facts["checker_flags"] = list(flags)
    else:
        message = "its output validator was not taken: it is not one Python, C or C++ program"
        arrival.warn("no-checker", message, f"write {role}.py")


def _set_comparison(arrival: Arrival, flags: tuple[str, ...]) -> None:
    """Say in problem.toml what the flags tell Kattis's default validator."""
    arrival.facts["compare_style"] = "kattis"
    arrival.facts["ignore_case"] = "case_sensitive" not in flags
    if "space_change_sensitive" in flags:
        arrival.facts["compare"] = "exact"
    absolute = relative = None
    for flag, value in pairwise(flags):  # a later flag overrides an earlier one
        if flag in ("float_tolerance", "float_absolute_tolerance"):
            absolute = number(value)
        if flag in ("float_tolerance", "float_relative_tolerance"):
            relative = number(value)
    reason = f"the validator flags are '{' '.join(flags)}'"
    if absolute != relative and all(e and 0 < e < math.inf for e in (absolute, relative)):
        arrival.set_tolerance(absolute, None, reason)
        arrival.facts["relative_tolerance"] = relative
    else:
        arrival.set_tolerance(absolute, relative, reason)


def _as_judge(package: _Package, arrival: Arrival, files: dict[str, Member], role: str) -> Program:
    """Return a validator's files, its main one renamed for its role."""
    sources = [name for name in files if name.lower().endswith(_CPP_SUFFIXES)]
    if not sources:
        return _as_python(package, files, f"{role}.py")
    if len(sources) > 1:
        return {}

    def find(header: str) -> bytes | None:
        return package.read(files[header]) if header in files else None

    name = f"{role}.c" if sources[0].endswith(".c") else f"{role}.cpp"  # .C is C++
    return dict(with_headers(arrival, name, package.read(files[sources[0]]), find))


def _as_python(package: _Package, files: dict[str, Member], new_name: str) -> Program:
    """Return a Python 3 program's files, its main one renamed; nothing for any other program."""
    scripts = {
        name: package.read(member)
        for name, member in files.items()
        if name.endswith(".py") and name != "__init__.py" and is_plain_file_name(name)
    }
    mains = [name for name in scripts if name in _PYTHON_ENTRIES or len(scripts) == 1]
    if not mains:
        return {}
    code = scripts.pop(mains[0])
    return scripts | {new_name: code} if state_of(code) in ("ready", "unfinished") else {}


def _take_solution(package: _Package, arrival: Arrival) -> None:
    """Take the user's own, if it lies in the package's folder, or else an accepted one."""
    own = [
        {f"{name}.py": file} for name in MAIN_NAMES if (file := package.listing.get(f"{name}.py"))
    ]
    for files in (*own, *package.programs("submissions/accepted")):
        if program := _as_python(package, files, SOLUTION):
            arrival.files |= program
            renamed = (n for n in files if re.fullmatch(r"[a-zA-Z]\w*\.py", n) and n not in program)
            take_included(package.listing, arrival, package.read, next(renamed, ""))
            arrival.borrowed |= arrival.files
            if files in own:
                del arrival.borrowed[SOLUTION]
            return
    take_included(package.listing, arrival, package.read, "")
    arrival.borrowed |= arrival.files
    hint = f"{SOLUTION} starts from the template"
    arrival.warn("no-solution", "none of its accepted submissions is in Python 3", hint)


def _own_files(listing: Listing) -> dict[str, Member]:
    return {name.name: member for name, member in listing.members.items() if len(name.parts) == 1}


def _parse_yaml(text: bytes, member: Member) -> dict[str, Any]:
    try:
        settings = yaml.load(text, yaml.BaseLoader)  # all strings: the title No is not "false"
    except (yaml.YAMLError, RecursionError) as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        message = f"this is not valid YAML: {cause or str(error).splitlines()[0]}"
        place = Place(member.path, mark.line + 1 if mark else None)
        raise UserError.of("yaml", message, place=place) from None
    if settings and not isinstance(settings, dict):
        raise UserError.of("yaml", "it must hold `key: value` lines", place=Place(member.path))
    return settings or {}


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _words(value: object) -> list[str]:
    """Read a list, which the legacy version writes as one string."""
    if isinstance(value, list):
        return [word for word in value if isinstance(word, str)]
    return value.split() if isinstance(value, str) else []
