"""Print bundler/pack/facts/stdlib.txt, by asking every version of CPython what it has.

Usage: python scripts/stdlib_table.py PYTHON3.6 PYTHON3.7 ... > bundler/pack/facts/stdlib.txt
"""

import json
import subprocess
import sys
from textwrap import wrap

# Names are recorded for the modules that solutions use; for all others, only the module is.
MODULES = (
    "array bisect builtins cmath collections collections.abc contextlib copy dataclasses datetime "
    "decimal enum fractions functools gc heapq io itertools math numbers operator queue random re "
    "statistics string sys threading time types typing"
)
HEADER = """\
# Written by scripts/stdlib_table.py. Each line gives a module, the first version that has the
# names, the first that lacks them again (or -), and the names. The name . is the module itself."""
PUBLIC_NAMES = """
answer = list(getattr(sys, "stdlib_module_names", ()))
answer += [found.name for found in pkgutil.iter_modules()]
for name in filter(find_spec, question):
    module = import_module(name)
    public = [n for n in dir(module) if n[0] != "_" and type(getattr(module, n)) is not type(os)]
    answer += [name + ":" + n for n in getattr(module, "__all__", public)]
"""
PRESENT_NAMES = """
answer = []
for entry in question:
    module, _, name = entry.partition(":")
    if name:
        present = find_spec(module) and hasattr(import_module(module), name)
    else:
        present = find_spec(module) or module in getattr(sys, "stdlib_module_names", ())
    if present:
        answer.append(entry)
"""
FRAME = """
import json, os, pkgutil, sys
from importlib import import_module
from importlib.util import find_spec
question = json.load(sys.stdin)
{}
print(json.dumps([sys.version_info[1], answer]))
"""
WINDOWS_ONLY = {"msilib", "msvcrt", "nt", "winreg", "winsound"}


def ask(python, program, question):
    command = [python, "-I", "-S", "-W", "ignore", "-c", FRAME.format(program)]
    minor, answer = json.loads(
        subprocess.check_output(command, input=json.dumps(question).encode())
    )
    return minor, set(answer)


def table(pythons):
    entries = set().union(*(ask(python, PUBLIC_NAMES, MODULES.split())[1] for python in pythons))
    entries = sorted(entry for entry in entries - WINDOWS_ONLY if not entry.startswith(("_", "xx")))
    present = dict(ask(python, PRESENT_NAMES, entries) for python in pythons)
    oldest, newest = min(present), max(present)
    spans, groups = {}, {}
    for entry in entries:
        minors = [minor for minor in present if entry in present[minor]]
        module, _, name = entry.partition(":")
        spans[entry] = span = min(minors), max(minors)
        if span != (spans.get(module, (oldest, newest)) if name else (oldest, newest)):
            groups.setdefault((module, *span), []).append(name or ".")
    yield HEADER
    for (module, first, last), names in sorted(groups.items()):
        start = f"{module} 3.{first} {'-' if last == newest else f'3.{last + 1}'} "
        yield from wrap(" ".join(names), 100, initial_indent=start, subsequent_indent=start)


if __name__ == "__main__":
    print(*table(sys.argv[1:]), sep="\n")
