"""What git ignores in a folder, whether or not git is installed or the folder is a repository."""

import os
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from dulwich.config import Config, StackedConfig
from dulwich.errors import NotGitRepository
from dulwich.ignore import (
    IgnoreFilter,
    Pattern,
    default_user_ignore_filter_path,
    read_ignore_patterns,
)
from dulwich.repo import Repo, UnsupportedExtension, UnsupportedVersion

from bundler.base.diagnostics import Place, UserError
from bundler.base.files import read_clean

# A pattern, and how many leading parts of a path lie above the folder that it starts from.
_Rule = tuple[Pattern, int]


class GitIgnores:
    def __init__(self, root: Path, defaults: Path | None = None) -> None:
        """`defaults` holds patterns that apply from `root` unless another file overrules them."""
        self._top, config, exclude = _repository(root)
        self._ignores_case = config.get_boolean(b"core", b"ignorecase", False)
        users_own = Path(os.path.expanduser(default_user_ignore_filter_path(config)))
        self._general = [  # the weakest first
            *self._read(defaults, root),
            *self._read(self._top / users_own, self._top),
            *self._read(exclude, self._top),
        ]
        self._rules: dict[Path, list[_Rule]] = {}
        self._known = {self._top: False}

    def __getstate__(self) -> dict[str, object]:
        """Another process gets a copy with each batch of pages, so leave out what has piled up."""
        return vars(self) | {"_rules": {}, "_known": {self._top: False}}

    def ignores(self, path: Path) -> bool:
        """`path` is in the root. Nothing in an ignored folder can be taken back."""
        if path not in self._known:
            is_ignored = path.name == ".git" or self.ignores(path.parent) or self._matches(path)
            self._known[path] = is_ignored
        return self._known[path]

    def _matches(self, path: Path) -> bool:
        is_folder = os.path.isdir(path)
        for pattern, depth in reversed(self._rules_in(path.parent)):
            name = os.fsencode("/".join(path.parts[depth:]))
            if name and pattern.matches(name, is_folder):
                return pattern.is_exclude
        return False

    def _rules_in(self, folder: Path) -> list[_Rule]:
        if folder not in self._rules:
            above = self._general if folder == self._top else self._rules_in(folder.parent)
            self._rules[folder] = [*above, *self._read(folder / ".gitignore", folder)]
        return self._rules[folder]

    def _read(self, path: Path | None, start: Path) -> Sequence[_Rule]:
        if not (path and os.path.isfile(path)):
            return ()
        lines = read_ignore_patterns(BytesIO(read_clean(path)))
        patterns = IgnoreFilter(lines, self._ignores_case, str(path)).patterns
        return [(pattern, len(start.parts)) for pattern in patterns]


def _repository(root: Path) -> tuple[Path, Config, Path | None]:
    """Return the top of the work tree, git's settings, and the repository's own ignore file."""
    try:
        try:
            with Repo.discover(root) as repository:
                exclude = Path(repository.commondir(), "info", "exclude")
                return Path(repository.path), repository.get_config_stack(), exclude
        except NotGitRepository:
            return root, StackedConfig.default(), None
    except (OSError, ValueError, UnsupportedExtension, UnsupportedVersion) as error:
        message = f"git's settings cannot be read, so it is not known what is private: {error!r}"
        raise UserError.of("git", message, "see what `git status` says", Place(root)) from None
