"""The manual's links lead somewhere, it names every command, and its examples work."""

import re
from functools import cache
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from bundler.cli import COMMANDS
from tests.support import ROOT, write_files

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def parsed(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    for block in parsed(page):
        for token in block.children or ():
            if address := token.attrs.get("href") or token.attrs.get("src"):
                yield address


@cache
def anchors(page):
    """Spell each heading as GitHub does."""
    return {
        re.sub(r"[^\w -]", "", title.content.lower()).replace(" ", "-")
        for opening, title in pairwise(parsed(page))
        if opening.type == "heading_open"
    }


def is_broken(page, address):
    parts = urlsplit(address)
    if parts.scheme:
        return False
    target = page.parent / unquote(parts.path) if parts.path else page
    return not target.exists() or (parts.fragment and parts.fragment not in anchors(target))


def examples(page, language):
    return [each.content for each in parsed(page) if each.type == "fence" and each.info == language]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_and_anchor_resolves(page):
    assert [address for address in links(page) if is_broken(page, address)] == []


def test_every_command_is_in_the_manual():
    manual = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
    assert [name for name in COMMANDS if not re.search(rf"cp (help )?{name}\b", manual)] == []


def test_the_readme_shows_the_bundle_of_its_own_library(cpkit, archive):
    readme = ROOT / "README.md"
    script = "".join(examples(readme, "sh"))
    files = dict(re.findall(r"cat > (\S+) <<'END'\n(.*?)END\n", script, re.DOTALL))
    write_files(archive, files | {"solutions/mylib/__init__.py": ""})
    shown, _ = examples(readme, "python")
    assert cpkit("build", "1A", "-o", "-").stdout.endswith(shown)


def test_the_readmes_slow_solution_is_the_one_that_is_measured():
    measured = ROOT / "benchmarks/native/solutions/elevator_rides.py"
    assert examples(ROOT / "README.md", "python")[1] == measured.read_text(encoding="utf-8")
