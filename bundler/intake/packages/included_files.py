"""The files that a Kattis package's judge puts beside every submission."""

import re
from collections.abc import Callable

from bundler.archive.metadata import is_plain_file_name
from bundler.archive.problem import SOLUTION
from bundler.intake.folder_or_zip import Listing, Member
from bundler.intake.incoming_problem import Arrival

_FOLDERS = ("include/python3", "include/default")  # a language's own replaces the default
_ENTRIES = ("__main__.py", "main.py")
_DRIVER = "driver.py"


def take_included(
    package: Listing, arrival: Arrival, read: Callable[[Member], bytes], submitted_as: str
) -> None:
    """Take the modules and the driver, and name the rest. They replace a submission's files."""
    folder = next((name for name in _FOLDERS if package.under(name).members), _FOLDERS[0])
    left_out = []
    for path, member in package.under(folder).members.items():
        if (name := str(path)) in _ENTRIES:
            _take_driver(arrival, f"{folder}/{name}", read(member), submitted_as)
        elif path.suffix == ".py" and is_plain_file_name(name) and name != SOLUTION:
            arrival.files[name] = read(member)
        else:
            left_out.append(name)
    if left_out:
        message = f"these files of {folder}/ were left out: {', '.join(left_out)}"
        arrival.warn("included", message, "a solution that needs one cannot be tested here")


def _take_driver(arrival: Arrival, source: str, code: bytes, submitted_as: str) -> None:
    """It must not be in the bundle, so it becomes another solution, which imports the first."""
    arrival.files[_DRIVER] = code
    module = submitted_as.removesuffix(".py")
    if module and re.search(rb"\b%s\b" % re.escape(module).encode(), code):
        arrival.files.setdefault(submitted_as, b"from solution import *\n")
    message = f"the judge runs {source}, not the solution itself; it is kept as {_DRIVER}"
    name = arrival.address.name
    hint = f"test with `cp test {name}/driver`; the judge wants {SOLUTION} without it"
    arrival.warn("included", message, hint)
