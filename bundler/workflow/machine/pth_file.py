"""Letting an interpreter import the libraries without cpkit, by a .pth file among its packages."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from bundler.base.diagnostics import UserError
from bundler.base.files import write_atomic
from bundler.run.interpreters import Interpreter, named
from bundler.workflow.machine.site_folders import LINK


def link_libraries(roots: Sequence[Path], python: str | None) -> tuple[Interpreter, Path]:
    """Return the interpreter, which is by default what the shell runs, and the file written."""
    interpreter = named(python or ("python" if shutil.which("python") else "python3"))
    file = _own_packages(interpreter) / LINK
    write_atomic(file, "".join(map(_line, roots)))
    return interpreter, file


def _own_packages(python: Interpreter) -> Path:
    """A virtual environment's folder, or else the user's, which comes last."""
    environment = Path(python.executable).parents[1]
    is_virtual = (environment / "pyvenv.cfg").is_file()
    for folder in reversed(python.site_packages) if not is_virtual else python.site_packages:
        if folder.name == "site-packages":
            return folder
    message = f"{python.executable} has no folder for your own packages"
    raise UserError.of("no-site", message, "name a virtual environment's Python with --python")


def _line(root: Path) -> str:
    """Editors read a plain path. Python reads it in the locale's encoding, so it must be ASCII."""
    text = str(root)
    is_plain = text.isascii() and text.isprintable() and text == text.rstrip()
    return f"{text}\n" if is_plain else f"import sys; sys.path.append({text!a})\n"
