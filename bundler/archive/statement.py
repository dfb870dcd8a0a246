"""A problem's statement. It is the judge's text, so it stays out of git and off the site."""

from pathlib import Path

from bundler.base.files import write_atomic, write_new


def statement_path(folder: Path) -> Path:
    return folder / ".statement" / "statement.txt"


def keep_statement(folder: Path, text: str) -> Path:
    """Its own .gitignore hides it in any archive, however old."""
    path = statement_path(folder)
    write_new(path.with_name(".gitignore"), "*\n")
    write_atomic(path, text.encode(errors="replace"))
    return path
