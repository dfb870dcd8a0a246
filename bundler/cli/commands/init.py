"""cp init"""

from pathlib import Path
from typing import Annotated

import typer

from bundler.cli.output import note, printable
from bundler.diagnostics import short_path
from bundler.intake.init import create_archive


def command(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", show_default=False)] = Path(),
) -> None:
    """Start an archive here or in DIR, with its own copy of the library.

    Repeating it is safe: it adds only what is missing.
    """
    root = folder.resolve()
    changed = create_archive(root)
    if not changed:
        print(printable(f"{root} is already an archive"))
        return
    names = [path.name if path.parent == root else "solutions/cplib" for path in changed]
    print(printable(f"{root} is an archive: wrote {', '.join(dict.fromkeys(names))}"))
    first = "" if root == Path.cwd() else f"change to {short_path(root)}, then "
    note(printable(f"next: {first}`cp new 1900A`, `cp listen` or `cp import PATH`"))
