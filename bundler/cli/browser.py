"""Opening a page in the user's browser."""

import os
import sys
from contextlib import suppress

from bundler.cli.clipboard import is_remote
from bundler.cli.output import note
from bundler.cli.views.submission import show_line


def show_page(page: str, no_open: bool) -> None:
    show_line("Page", page or "not known; `url` in problem.toml gives it")
    if page and not no_open:
        open_page(page)


def open_page(page: str) -> bool:
    """Tell whether a browser took it."""
    if not _has_browser():
        return False
    import webbrowser

    with suppress(webbrowser.Error):
        if webbrowser.open(page):
            return True
    note("No browser opened the page; open it yourself, or name one in BROWSER")
    return False


def _has_browser() -> bool:
    """With no desktop, Python would start a text browser in the terminal."""
    desktop = sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
    return bool(os.environ.get("BROWSER")) or (desktop and not is_remote())
