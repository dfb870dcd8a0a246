"""The system's Chromium, driven headless by Playwright, for the site's tests and its benchmark."""

import os
import shutil
from contextlib import contextmanager

MISSING = "no chromium or google-chrome on PATH or in CPKIT_TEST_BROWSER"
# The site is read from files, so no name need ever resolve.
_OFFLINE = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"]


def find_chromium():
    names = os.environ.get("CPKIT_TEST_BROWSER"), "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, filter(None, names))), None)


@contextmanager
def launch_chromium():
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=_OFFLINE) as browser,
    ):
        yield browser
