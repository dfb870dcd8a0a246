"""What `cp gen` and `cp bench` share."""

import shlex
from dataclasses import dataclass
from functools import cached_property

from bundler.base.diagnostics import Diagnostic, Place, short_path
from bundler.base.files import read_clean
from bundler.grade.model import Rules
from bundler.workflow.build import Build
from bundler.workflow.setup import Setup


@dataclass(frozen=True)
class WithoutChecker(Setup):
    """A generated input has no answer, and a checker may itself be slow at full size."""

    @cached_property
    def rules(self) -> Rules:
        return super().rules._replace(checker=None)


def old_library(build: Build) -> Diagnostic | None:
    """Say so if cplib.generate is from before sizes and shapes."""
    library = build.search_roots[-1]
    path = library / "cplib" / "generate.py"
    if path.is_file() and b"def case_sizes(" in read_clean(path):
        return None
    message = "this command needs a newer library than the archive's, one that has size()"
    root = shlex.quote(short_path(library.parent))
    hint = f"`cp init {root}` updates the files that you have not edited"
    return Diagnostic("old-library", message, hint, Place(path))
