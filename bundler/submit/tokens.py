"""Tokens, one file each in the user's own settings folder, named for the API that issued it.

An archive's settings can name another API, but then no token is found for it.
"""

import os
import re
import tempfile
from pathlib import Path

from bundler.base.cache import digest
from bundler.base.files import blaming, read_text, write_new


def token_path(api: str) -> Path:
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return settings / "cpkit" / "tokens" / digest(api)


def is_token(text: str) -> bool:
    """Tell text that can stand in a header; the error for any other would quote it."""
    return re.fullmatch("[!-~]{1,1000}", text) is not None


def read_token(api: str) -> str:
    """Return "" if there is none."""
    path = token_path(api)
    token = read_text(path).strip() if path.exists() else ""
    return token if is_token(token) else ""


def write_private(path: Path, text: str) -> None:
    """Write a file that no one else can read at any moment."""
    with blaming(path, "write"):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=path.parent)
        with open(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
        os.replace(draft, path)
    write_new(path.with_name(".gitignore"), "*\n")  # many keep their settings folder in git


def delete_private(path: Path) -> None:
    with blaming(path, "delete"):
        path.unlink(missing_ok=True)
