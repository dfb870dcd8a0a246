"""Starting an archive."""

import tomllib
from pathlib import Path

from bundler.archive.library.update import plan_update
from bundler.archive.root import find_archive
from bundler.base.append import append_lines
from bundler.base.diagnostics import Place, UsageError, UserError
from bundler.base.files import read_clean, read_text, write_new
from bundler.base.locks import locked
from bundler.base.resources import TEMPLATES
from bundler.base.settings import read_toml


def create_archive(root: Path) -> list[Path]:
    """Give a folder what it lacks of an up-to-date archive. Return the files made or changed."""
    root = root.resolve()
    if root.exists() and not root.is_dir():
        raise UsageError.of("not-a-folder", "this is a file, not a folder", place=Place(root))
    if (outer := find_archive(root)) and root.is_relative_to(outer.solutions):
        message = f"this folder is already in the archive at {outer.root}"
        hint = "`cp new ID` starts a problem in it, and `cp init` there updates its library"
        raise UsageError.of("nested-archive", message, hint)
    with locked(root, "files"):
        changed = [
            path
            for name, complete in (("pyproject.toml", _mark), (".gitignore", _ignore))
            if complete(path := root / name)
        ]
        return changed + plan_update(root).apply()


def _mark(path: Path) -> bool:
    whole = read_text(TEMPLATES / "new_pyproject.toml")
    if write_new(path, whole):
        return True
    tools = read_toml(path).get("tool")
    if isinstance(tools, dict) and "cpkit" in tools:
        return False
    our_table = "\n" + whole.partition("\n\n")[0] + "\n"  # other tools' settings are the user's
    try:
        tomllib.loads(f"{read_text(path)}\n{our_table}")["tool"]["cpkit"]
    except (tomllib.TOMLDecodeError, TypeError):
        message = "'tool' is written in a way that no table can be added to"
        raise UserError.of("toml", message, "add `cpkit = {}` to it", Place(path)) from None
    append_lines(path, our_table)
    return True


def _ignore(path: Path) -> bool:
    patterns = read_text(TEMPLATES / "new_gitignore")
    if write_new(path, patterns):
        return True
    present = {line.strip(b" /") for line in read_clean(path).split(b"\n")}
    if missing := [
        line for line in patterns.splitlines() if line.strip("/").encode() not in present
    ]:
        append_lines(path, "\n".join(missing) + "\n")
    return bool(missing)
