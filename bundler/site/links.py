"""Where links lead on the site: those in notes, and the names in import lines."""

import ast
import os
import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote

from markupsafe import Markup

from bundler.archive.library.contracts import LibraryModule
from bundler.archive.problem import NOTES, SAMPLES, Problem, is_problem_folder
from bundler.archive.root import Archive
from bundler.archive.search.library_uses import LibraryUses
from bundler.archive.search.record import is_program
from bundler.archive.search.used_names import parse, source_module
from bundler.base.diagnostics import UserError
from bundler.base.files import read_text
from bundler.site.markup import heading_id, highlight
from bundler.site.public import Public

_LARGEST_FILE = 2 << 20  # bytes of a file that goes into a page
_PICTURES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}
_PICTURES[".svg"] = "svg+xml"  # in an <img>, its scripts do not run
_HIGHLIGHTED_NAME = re.compile(r'<span class="n[a-z]?">([\w.]+)</span>')


def page_of(name: str) -> str:
    """Return the file that shows the problem `judge/id`."""
    return f"problems/{name}.html"


def href(page: str) -> str:
    return quote(os.fsencode(page))


def is_small(path: Path) -> bool:
    return os.path.isfile(path) and path.stat().st_size <= _LARGEST_FILE


@dataclass
class NoteLinks:
    """Resolves the relative addresses in one problem's notes."""

    archive: Archive
    modules: Sequence[LibraryModule]
    problem: Problem
    shown: Collection[str]  # the problem's files and folders that its page shows anyway
    public: Public
    texts: dict[str, str] = field(default_factory=dict)  # those that it must show for a link

    def link(self, address: str) -> str:
        path, fragment = self._path(address), unquote(address.partition("#")[2])
        if address.startswith("#"):  # not a heading
            return f"#{href(fragment)}" if fragment in self.shown else ""
        for module in self.modules:
            if module.path == path:
                is_symbol = any(symbol.name == fragment for symbol in module.symbols)
                return f"../../{href(module.page)}" + (f"#{href(fragment)}" if is_symbol else "")
        if not path.is_relative_to(self.archive.solutions) or not os.path.exists(path):
            return ""
        parts = path.relative_to(self.archive.solutions).parts
        folder, name = self.archive.solutions.joinpath(*parts[:2]), "/".join(parts[2:])
        if len(parts) < 2 or not is_problem_folder(folder):
            return ""
        if not self.public.has_page(Problem.in_archive(self.archive, *parts[:2])):
            return ""
        page = f"../../{href(page_of('/'.join(parts[:2])))}"
        if name.lower() in ("", NOTES):
            return f"{page}#{href(heading_id(fragment))}" if fragment else page
        if folder != self.problem.folder:
            return f"{page}#{href(name)}" if is_program(name) or SAMPLES in parts else page
        return f"#{href(name)}" if name in self.shown else self._attach(path, name)

    def picture(self, address: str) -> str:
        path = self._path(address)
        kind = _PICTURES.get(path.suffix.lower())
        return self._embed(path, f"image/{kind}") if kind else ""

    def _attach(self, path: Path, name: str) -> str:
        """Put a text file on the page, and offer any other as a download."""
        if self._may_publish(path) and path.suffix.lower() not in (*_PICTURES, ".pdf"):
            with suppress(UserError):
                self.texts[name] = read_text(path)
                return f"#{href(name)}"
        return self._embed(path, "application/octet-stream")

    def _embed(self, path: Path, media_type: str) -> str:
        with suppress(OSError):
            if self._may_publish(path):
                return f"data:{media_type};base64,{b64encode(path.read_bytes()).decode()}"
        return ""

    def _may_publish(self, path: Path) -> bool:
        return is_small(path) and self.public.allows(path, self.problem)

    def _path(self, address: str) -> Path:
        return Path(os.path.normpath(self.problem.folder / unquote(address.partition("#")[0])))


@dataclass(frozen=True)
class ImportLinks:
    """Highlights code, and makes links of the library's names in its import lines."""

    modules: Sequence[LibraryModule]
    library: LibraryUses
    root: str  # the way from the page to the top of the site
    package: str = ""  # for relative imports

    def highlight(self, code: str, language: str = "python") -> Markup:
        html = highlight(code, language)
        if language != "python" or not (links := self._links(code)):
            return html
        lines = str(html).split("\n")  # Pygments closes every span at the end of a line
        for number, targets in links.items():
            lines[number - 1] = _linked(lines[number - 1], targets)
        return Markup("\n".join(lines))

    def _links(self, code: str) -> dict[int, dict[str, str]]:
        """For each line, map the names as they are written to their addresses."""
        tree = parse(code) if "import" in code and self.modules else None
        links: dict[int, dict[str, str]] = defaultdict(dict)
        for node in ast.walk(tree) if tree else ():
            if isinstance(node, ast.Import):
                for alias in node.names:
                    links[alias.lineno][alias.name] = self._address(alias.name)
            elif isinstance(node, ast.ImportFrom):
                source = source_module(node, self.package)
                for alias in node.names:
                    links[alias.lineno][alias.name] = self._address(f"{source}.{alias.name}")
                written = "." * node.level + (node.module or "")
                links[node.lineno][written] = self._address(source)
        return links

    def _address(self, name: str) -> str:
        parent, _, last = self.library.origin(name).rpartition(".")
        for module in self.modules:
            if module.name == name:
                return self.root + href(module.page)
            if module.name == parent and any(symbol.name == last for symbol in module.symbols):
                return f"{self.root}{href(module.page)}#{href(last)}"
        return ""


def _linked(line: str, targets: dict[str, str]) -> str:
    def link(name: re.Match[str]) -> str:
        return f'<a href="{targets[name[1]]}">{name[0]}</a>' if targets.get(name[1]) else name[0]

    return _HIGHLIGHTED_NAME.sub(link, line)
