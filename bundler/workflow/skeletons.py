"""Helpers to start from, for `cp new --with`."""

import re
from collections.abc import Sequence
from pathlib import Path

from bundler.archive.problem import METADATA, Problem
from bundler.base.diagnostics import Place, UsageError, UserError, did_you_mean
from bundler.base.files import write_new
from bundler.base.resources import render
from bundler.workflow.helper_programs import Role, helper_file

ROLES: tuple[Role, ...] = ("brute", "checker", "interactor")


def named_roles(texts: Sequence[str]) -> list[Role]:
    """Read "brute,checker"."""
    words = [word.removesuffix(".py") for word in re.findall(r"[^\s,]+", ",".join(texts).lower())]
    for word in words or [""] * len(texts):
        if word not in ROLES:
            hint = did_you_mean(word, ROLES) or f"the skeletons are {', '.join(ROLES)}"
            hint = "`cp gen` drafts a generator" if word.startswith("gen") else hint
            raise UsageError.of("usage", f"--with has no skeleton '{word}'", hint)
    return [role for role in ROLES if role in words]


def add_skeleton(problem: Problem, role: Role) -> tuple[Path, bool]:
    """Return the helper's file, and whether it is new. One that is there, even in C++, is kept."""
    if present := helper_file(problem, role):
        return present, False
    meta, path = problem.metadata, problem.folder / f"{role}.py"
    if role != "brute" and meta.checker_style != "testlib":
        message = f"checker_style is set for an imported program, and a new {role} would not fit it"
        hint = "remove checker_style and checker_flags, and repeat"
        raise UserError.of("checker-style", message, hint, Place(problem.folder / METADATA))
    text = render(
        f"new_{role}.py.j2",
        problem.archive.templates if problem.archive else None,
        ignore_case=problem.judge.ignore_case if meta.ignore_case is None else meta.ignore_case,
        tolerance=meta.tolerance,
        tolerance_kind=meta.tolerance_kind,
    )
    return path, write_new(path, text)
