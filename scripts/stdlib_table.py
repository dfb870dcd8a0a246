"""Print bundler/program/stdlib/table.txt, by asking many Pythons what they have.

Usage: python scripts/stdlib_table.py PYTHON... > bundler/program/stdlib/table.txt

Name every version of CPython on Linux from 3.6 on, then PyPy and a Python for Windows. Each is a
command, such as "wine python.exe".
"""

import json
import shlex
import subprocess
import sys
from textwrap import wrap

# Names are recorded for the modules that solutions use; for all others, only the module is.
MODULES = """
    __future__ _thread abc array ast atexit base64 binascii bisect builtins calendar cmath
    collections collections.abc contextlib contextvars copy dataclasses datetime decimal difflib
    enum fractions functools gc graphlib hashlib heapq io itertools json keyword math numbers
    operator os os.path pathlib platform pprint queue random re secrets statistics string struct sys
    textwrap threading time timeit traceback types typing unicodedata warnings weakref zlib
"""
# What these hold depends on how a Python was built, more than on its version.
BUILD_DEPENDENT = {"os", "zlib", "_thread"}
# The packages whose submodules another import may load as a side effect.
PACKAGES = "collections concurrent email http importlib json logging urllib xml"
HEADER = """\
# Written by scripts/stdlib_table.py. Each line gives a module, the first version that has the
# names, the first that lacks them again (or -), whether `import *` binds them on "all" Pythons of
# those versions or only on "some", and the names. The name . is the module itself."""
QUESTION = """
import json, pkgutil, sys
from importlib import import_module
modules, packages, elsewhere = json.load(sys.stdin)
found = {name: True for name in getattr(sys, "stdlib_module_names", sys.builtin_module_names)}
found.update((each.name, True) for each in pkgutil.iter_modules())
for name in packages:
    path = import_module(name).__path__
    found.update((each.name, True) for each in pkgutil.iter_modules(path, name + "."))
for name in modules:
    if name.partition(".")[0] in found:
        module = import_module(name)
        if name.partition(".")[0] in packages:
            found[name] = True  # 3.14 has collections.abc, but no file of that name
        public = [n for n in dir(module) if n[0] != "_" and name + "." + n not in found]
        starred = getattr(module, "__all__", public)
        others = [n.partition(":")[2] for n in elsewhere if n.startswith(name + ":")]
        for each in {*public, *starred, *(n for n in others if hasattr(module, n))}:
            found[name + ":" + each] = each in starred
is_reference = sys.implementation.name == "cpython" and sys.platform == "linux"
print(json.dumps([sys.version_info[1], is_reference, found]))
"""
NOT_ON_LINUX = {"msilib", "msvcrt", "nt", "winreg", "winsound"}


def ask(python, elsewhere=()):
    """Return its minor version, whether it is CPython on Linux, and {entry: is it in `*`}."""
    command = [*shlex.split(python), "-I", "-S", "-W", "ignore", "-c", QUESTION]
    question = json.dumps([MODULES.split(), PACKAGES.split(), list(elsewhere)]).encode()
    return json.loads(subprocess.check_output(command, input=question))


def table(answers):
    references = {minor: found for minor, is_reference, found in answers if is_reference}
    oldest, newest = min(references), max(references)
    starred = {entry for *_, found in answers for entry in found if found[entry]}
    groups = {}
    for entry in sorted(starred):
        module, _, name = entry.partition(":")
        minors = [minor for minor in references if entry in references[minor]]
        if not name and (not minors or module.rpartition(".")[2].startswith(("_", "xx"))):
            continue
        if not minors or module in BUILD_DEPENDENT | NOT_ON_LINUX:
            minors = [oldest, newest]
        first, last = min(minors), max(minors)
        if not name and (first, last) == (oldest, newest) and "." not in module:
            continue  # `sys.stdlib_module_names` has it, whichever Python runs cpkit
        everywhere = all(found.get(entry) for minor, _, found in answers if first <= minor <= last)
        groups.setdefault((module, first, last, everywhere), []).append(name or ".")
    yield HEADER
    for (module, first, last, everywhere), names in sorted(groups.items()):
        removed = "-" if last == newest else f"3.{last + 1}"
        start = f"{module} 3.{first} {removed} {'all' if everywhere else 'some'} "
        yield from wrap(" ".join(names), 100, initial_indent=start, subsequent_indent=start)


if __name__ == "__main__":
    # A name that is on its way out may be served by `__getattr__`, and so must be asked for.
    every_name = {entry for python in sys.argv[1:] for entry in ask(python)[2]}
    print(*table([ask(python, every_name) for python in sys.argv[1:]]), sep="\n")
