"""What the site may publish. Every file of the user's that goes into it is first asked for here."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from bundler.archive.problem import NOTES, SAMPLES, Problem
from bundler.archive.root import Archive, library_roots
from bundler.archive.verdicts import SUBMISSIONS
from bundler.base.diagnostics import UserError, short_path
from bundler.base.files import KEEP_BYTES, decode, read_clean
from bundler.base.resources import TEMPLATES
from bundler.base.settings import read_toml
from bundler.site.bundles import OfferedBundle
from bundler.site.git_ignores import GitIgnores

_MARK = "Bundled by cpkit."
_CREDIT = re.compile(r"^(?:#|//) Includes (?!cplib\.)", re.MULTILINE)  # of an installed package
_LARGEST_BUNDLE = 5 << 20  # nothing larger goes into a page
# How a bundle names a module in it: by a heading, or as the key of its quoted source.
_LABEL = re.compile(
    r"""^[ \t>]*(?:# |// |")([\w/]+\.py)(?:$| \(continued\)$|": r?["']{3})""", re.MULTILINE
)


class Public:
    """Holds back what git ignores, what lies outside, `local_only` modules, and their bundles."""

    def __init__(self, archive: Archive, problems: Sequence[Problem]) -> None:
        self._archive = archive
        self._roots = library_roots(archive)
        # The archive's rules hold for an included folder inside it, so it comes first.
        self._trees = {archive.root: GitIgnores(archive.root, TEMPLATES / "new_gitignore")}
        self._trees |= {folder: GitIgnores(folder) for folder in archive.included}
        self._local_in = {p.folder: names for p in problems if (names := _local_only(p))}
        self._local_anywhere = set(archive.config.local_only).union(*self._local_in.values())
        self._withheld: dict[Path, str] = {}

    def allows(self, path: Path, problem: Problem | None = None) -> bool:
        """`problem` is the one on whose page the file would stand."""
        reason = self._why_private(path) or (problem and self._why_private_inside(path, problem))
        if reason:
            self._withheld[path] = reason
        return not reason

    def allows_bundle(self, bundle: OfferedBundle, problem: Problem) -> bool:
        path = self._archive.dist / problem.judge_key / bundle.name
        if reason := self._why_private(path) or self._why_any_private(bundle.sources):
            self._withheld[path] = reason
        return not reason

    def has_page(self, problem: Problem) -> bool:
        """A page tells a problem's settings, and that it exists."""
        settings = problem.settings_file
        if os.path.lexists(settings):
            return self.allows(settings)
        parts = [problem.solution, problem.folder / NOTES, *problem.folder.glob(f"{SAMPLES}/*")]
        return any(map(self.allows, [*filter(os.path.lexists, parts)] or [problem.folder]))

    def take_withheld(self) -> dict[Path, str]:
        """Return the files refused since the last call, each with the reason."""
        withheld, self._withheld = self._withheld, {}
        return withheld

    def _why_private(self, path: Path) -> str:
        """A link must be public itself, and lead to what is."""
        for each in dict.fromkeys([path, Path(os.path.realpath(path))]):
            root = next(filter(each.is_relative_to, self._trees), None)
            if not root:
                return "it leads out of the archive"
            if self._trees[root].ignores(each):
                return "git ignores it"
            if self._is_local_only(each, root):
                return "it is in local_only"
        return ""

    def _why_any_private(self, sources: Sequence[Path]) -> str:
        for source in sources:
            if reason := self._why_private(source):
                return f"it holds {short_path(source)}, and {reason}"
        return ""

    def _is_local_only(self, path: Path, root: Path) -> bool:
        """Try each folder that it could be imported from: an edit of sys.path can add any."""
        if not (self._local_anywhere and path.suffix == ".py"):
            return False
        for folder in (folder for folder in path.parents if folder.is_relative_to(root)):
            names = (*self._archive.config.local_only, *self._local_in.get(folder, ()))
            top_level = path.relative_to(folder).parts[0].removesuffix(".py")
            is_listed = top_level in (self._local_anywhere if folder in self._roots else names)
            if is_listed and (folder in self._roots or not (folder / "__init__.py").exists()):
                return True
        return False

    def _why_private_inside(self, path: Path, problem: Problem) -> str:
        """A copy of a bundle, such as a submitted text, is as private as the modules it names."""
        is_built = path.parent.name == SUBMISSIONS and path.suffix != ".toml"
        text = _text(path)
        if not (is_built or _MARK in text):
            return ""
        modules = {label: self._modules_called(label, problem) for label in _LABEL.findall(text)}
        sources = [_solution_of(path, problem)] if is_built else []
        sources += (source for found in modules.values() for source in found)
        if reason := self._why_any_private(sources):
            return reason
        unknown = [label for label, found in modules.items() if not found]
        if stray := _unexplained(unknown, text, sources):
            return f"it holds {stray}, which is not in the archive"
        return ""

    def _modules_called(self, label: str, problem: Problem) -> list[Path]:
        usual = [folder / label for folder in (problem.folder, *self._roots)]
        if found := [path for path in usual if os.path.lexists(path)]:
            return found
        return [path for path in self._python_files if path.as_posix().endswith(f"/{label}")]

    @cached_property
    def _python_files(self) -> list[Path]:
        """An edit of sys.path can reach any of them."""
        return list(_python_files_under(self._archive.root))


def _unexplained(labels: Sequence[str], bundle: str, sources: Sequence[Path]) -> str:
    """Name a module that is neither the user's own comment nor of an installed package."""
    texts = [text for text in map(_text, sources) if _MARK not in text] if labels else []
    comments = {label for text in texts for label in _LABEL.findall(text)}
    packages = dict.fromkeys(label.partition("/")[0] for label in labels if label not in comments)
    return " or ".join(packages) if len(packages) > len(_CREDIT.findall(bundle)) else ""


def _python_files_under(root: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(root):
        if "pyvenv.cfg" in names or os.path.basename(folder) == ".git":
            subfolders.clear()
        yield from (Path(folder, name) for name in names if name.endswith(".py"))


def _solution_of(bundle: Path, problem: Problem) -> Path:
    """fast.py for 1A.fast.py, or for a text kept as 1A.fast-TIME.py."""
    name = re.sub(r"-\d{8}-\d{6}(-\d+)?$", "", bundle.stem)
    variant = name.removeprefix(f"{problem.id}.")
    return problem.solution if variant == name else problem.folder / f"{variant}.py"


def _local_only(problem: Problem) -> list[str]:
    """Read this key alone, so that a misspelt other one publishes nothing."""
    with suppress(UserError):
        if isinstance(names := read_toml(problem.settings_file).get("local_only"), list):
            return list(map(str, names))
    return []


def _text(path: Path) -> str:
    with suppress(UserError, OSError):  # what cannot be read is not published either
        if path.is_file() and path.stat().st_size <= _LARGEST_BUNDLE:
            return decode(read_clean(path), path, KEEP_BYTES)
    return ""
