"""cp init"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from bundler.archive.create import create_archive
from bundler.archive.library.update import Update, plan_update
from bundler.base.diagnostics import short_path
from bundler.base.resources import LIBRARY
from bundler.cli.output import note, printable


def command(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", show_default=False)] = Path(),
) -> None:
    """Start an archive here or in DIR, with its own copy of the library.

    Repeating it is safe: it adds what is missing, updates the library files that you have not
    edited, and lists those that you have.
    """
    root = folder.resolve()
    update = plan_update(root)
    had_library = update.folder.is_dir()
    changed = create_archive(root)
    names = [path.name if path.parent == root else "solutions/cplib" for path in changed]
    if changed:
        print(printable(f"{root} is an archive: wrote {', '.join(dict.fromkeys(names))}"))
    else:
        print(printable(f"{root} is already an archive"))
    if had_library:
        _show(update)
    elif changed:
        first = "" if root == Path.cwd() else f"change to {short_path(root)}, then "
        note(printable(f"next: {first}`cp new 1900A`, `cp listen` or `cp import PATH`"))


def _show(update: Update) -> None:
    for verb, names in (("updated", update.replaced), ("added", update.added)):
        if names:
            print(f"{verb} in cplib: {', '.join(names)}")
    if update.edited:
        print("kept, because you changed them; this shows how each differs from cpkit's:")
        for name in update.edited:
            paths = short_path(update.folder / name), str(LIBRARY / name)
            print(printable(f"  diff -u {shlex.join(paths)}"))
    for name, reason in update.held_back.items():
        print(f"held back {name}: {reason}")
    if update.edited:
        print("To take cpkit's version of a file, move yours away and run `cp init` again.")
