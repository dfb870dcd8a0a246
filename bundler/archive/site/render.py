"""The pages of problems and library modules."""

import os
import re
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote

from markupsafe import Markup, escape

from bundler.archive.ids import page_url
from bundler.archive.problem import METADATA, NOTES, SOLUTION, Problem, is_problem_folder
from bundler.archive.root import Archive
from bundler.archive.search.record import TOOLS, Record, as_warnings, read_leniently
from bundler.archive.site.markup import highlight, markdown
from bundler.archive.site.packages import LibraryModule
from bundler.diagnostics import Diagnostic, UserError
from bundler.files import blaming, read_clean
from bundler.resources import render
from bundler.settings import read_toml

_MOST_SAMPLES = 20
_LONGEST_SAMPLE = 4000  # characters
_LARGEST_FILE = 2 << 20  # bytes of a sample or a picture
_PICTURES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}
_PICTURES[".svg"] = "svg+xml"  # in an <img>, its scripts do not run


def page_of(name: str) -> str:
    """Return the file that shows the problem `judge/id`."""
    return f"problems/{name}.html"


def href(page: str) -> str:
    return quote(os.fsencode(page))


@dataclass(frozen=True, slots=True)
class Excerpt:
    text: str
    whole: bool


@dataclass(frozen=True, slots=True)
class Pages:
    archive: Archive
    modules: Sequence[LibraryModule]

    def render(self, template: str, page: str, /, **values: object) -> str:
        author = self.archive.config.author
        return render(
            f"site/{template}.html.j2",
            self.archive.templates,
            site_name=f"{author}'s solutions" if author else "Solutions",
            root="../" * page.count("/"),
            href=href,
            page_of=page_of,
            highlight=highlight,
            prose=_prose,
            **values,
        )

    def problem(self, problem: Problem, record: Record, warnings: list[Diagnostic]) -> str:
        entry, url, cases, limits = record.entry, "", [], ""
        try:
            with blaming(problem.folder, "read"):
                cases = problem.cases()
                url, limits = page_url(problem), _limits(problem)
        except UserError as error:
            warnings += as_warnings(error.diagnostics)
        tools = [path for name in TOOLS if (path := problem.folder / name).is_file()]
        code = {**record.code, **{path.name: read_leniently(path, warnings) for path in tools}}
        bundle = self.archive.dist / problem.judge_key / f"{problem.id}.py"
        link, image = partial(self._link, problem), partial(self._picture, problem)
        taken = ((module, module.used_by(entry.uses)) for module in self.modules)
        return self.render(
            "problem",
            page_of(entry.name),
            entry=entry,
            judge=problem.judge.name,
            limits=limits,
            url=url,
            notes=markdown(record.notes, entry.title, link, image),
            solution=code.pop(SOLUTION, None),
            other_code=code,
            bundle=read_leniently(bundle, warnings) if bundle.is_file() else None,
            uses=[(module, names) for module, names in taken if names is not None],
            samples=[
                (case.name, _excerpt(case.input), case.answer and _excerpt(case.answer))
                for case in cases[:_MOST_SAMPLES]
            ],
            more_samples=len(cases[_MOST_SAMPLES:]),
        )

    def _link(self, problem: Problem, address: str) -> str:
        """Lead a link to another problem, a library module or a file to the page that shows it."""
        path = _local_path(problem, address)
        for module in self.modules:
            if module.path == path:
                return f"../../{href(module.page)}"
        folder = path.parent if path.name == NOTES or path.suffix == ".py" else path
        if folder.parent.parent != self.archive.solutions or not is_problem_folder(folder):
            return ""
        anchor = f"#{quote(path.name)}" if path.suffix == ".py" else ""
        return f"../../{href(page_of(f'{folder.parent.name}/{folder.name}'))}{anchor}"

    def _picture(self, problem: Problem, address: str) -> str:
        """Embed a picture that is in the archive."""
        path = _local_path(problem, address)
        if kind := _PICTURES.get(path.suffix.lower()):
            with suppress(OSError, ValueError, RuntimeError):
                if path.resolve().is_relative_to(self.archive.root) and _is_small(path):
                    return f"data:image/{kind};base64,{b64encode(path.read_bytes()).decode()}"
        return ""


def _limits(problem: Problem) -> str:
    """Give the limits that problem.toml states: a default is no fact about the problem."""
    metadata, path = problem.metadata, problem.folder / METADATA
    stated = read_toml(path) if path.exists() else {}
    facts = {
        "time_limit": f"{metadata.time_limit:g} s",
        "memory_limit": f"{metadata.memory_limit} MB",
    }
    return ", ".join(fact for key, fact in facts.items() if key in stated)


def _local_path(problem: Problem, address: str) -> Path:
    return Path(os.path.normpath(problem.folder / unquote(address.partition("#")[0])))


def _is_small(path: Path) -> bool:
    return path.is_file() and path.stat().st_size <= _LARGEST_FILE


def _excerpt(path: Path) -> Excerpt:
    with suppress(UserError, OSError):
        if _is_small(path):
            text = read_clean(path).decode(errors="replace")
            return Excerpt(text[:_LONGEST_SAMPLE], len(text) <= _LONGEST_SAMPLE)
    return Excerpt("", whole=False)


def _prose(text: str) -> Markup:
    """Render a docstring's words. They are not Markdown, where a*b*c would lose its stars."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))
