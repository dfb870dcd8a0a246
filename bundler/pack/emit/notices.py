"""The credit that an inlined package is due: name, version, copyright line and licence."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from bundler.base.files import KEEP_BYTES, decode, read_clean
from bundler.base.resources import LIBRARY
from bundler.pack.assembled import Assembled

if TYPE_CHECKING:
    from importlib.metadata import Distribution

# A year or (c) tells a real claim from the prose and the blank form in a licence's text.
# \udca9 is the sign as Latin-1 has it.
_COPYRIGHT = re.compile(
    r"^\W*(copyright\s+(?:\(c\)|©|\udca9|\d{4}).*)", re.IGNORECASE | re.MULTILINE
)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
OUR_LICENCE = "Copyright (c) 2026 The cpkit developers. Licence: MIT."
_CPLIB = f"cplib. {OUR_LICENCE}"


def notices(assembled: Assembled) -> list[str]:
    """Credit cplib, and each installed package, if it has code in the program."""
    own = _cplib_files(assembled)
    files = _files(assembled) - own
    packages = assembled.linked.program.packages.values()
    credits = {_notice(p) for p in packages if any(file.is_relative_to(p) for file in files)}
    return sorted(credits | {_CPLIB} if own else credits)


def model_written(assembled: Assembled) -> tuple[str, ...]:
    """Name the parts of cpkit that are in the program. Some judges have a rule about such code."""
    return ("cplib", *assembled.added_code) if _cplib_files(assembled) else assembled.added_code


def _files(assembled: Assembled) -> set[Path]:
    sources = (assembled.main, *assembled.library_sources)
    return {origin.path for source in sources for origin in source.origins if origin}


def _cplib_files(assembled: Assembled) -> set[Path]:
    """Leave out the modules that the user has added to their copy."""
    modules = assembled.linked.program.libraries
    named = (module for module in modules if module.label.startswith(f"{LIBRARY.name}/"))
    shipped = (m for m in named if not m.is_package and (LIBRARY.parent / m.label).is_file())
    return {module.path for module in shipped} & _files(assembled)


def _notice(package: Path) -> str:
    """Describe the installed package or module at a path, in one line."""
    from importlib.metadata import distributions  # slow to import, and seldom needed

    for distribution in distributions(path=[str(package.parent)]):
        record = distribution.read_text("RECORD") or ""
        if re.search(rf"^{re.escape(package.name)}[/,]", record, re.MULTILINE):
            sentences = [f"{distribution.name} {distribution.version}", *_credit(distribution)]
            return " ".join(each.rstrip(".") + "." for each in sentences)
    return f"{package.stem}."


def copyright_line(licence: Path) -> str:
    """A stray byte further down does not matter. One in the claim stops the build."""
    text = decode(read_clean(licence), licence, KEEP_BYTES)
    if not (found := _COPYRIGHT.search(text)):
        return ""
    return decode(text[: found.end()].encode(errors=KEEP_BYTES), licence)[found.start(1) :].strip()


def _credit(distribution: "Distribution") -> Iterator[str]:
    def stated(*keys: str) -> list[str]:
        values = (value for key in keys for value in distribution.metadata.get_all(key) or ())
        return [value.strip() for value in values if value.strip() not in ("", "UNKNOWN")]

    files = (
        Path(str(file.locate()))
        for file in distribution.files or ()
        if _LICENCE_FILE.match(file.name)
    )
    if claim := next(filter(None, map(copyright_line, filter(Path.is_file, files))), None):
        yield claim
    elif authors := stated("Author"):
        yield f"By {authors[0]}"
    classified = [c.rpartition(":: ")[2] for c in stated("Classifier") if c.startswith("License")]
    short = [name for name in stated("License-Expression", "License") if "\n" not in name]
    if licences := short + classified:
        yield f"Licence: {licences[0]}"
