"""`cp judges`: what each judge runs and accepts, and what stands in for it on this machine."""

import json
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Annotated, get_args

import typer

from bundler.archive.root import find_archive
from bundler.base.judges import (
    GENERIC,
    RUNTIME_TITLES,
    Judge,
    Runtime,
    RuntimeName,
    find_judge,
    load_judges,
)
from bundler.cli.output import paint
from bundler.cli.views.columns import one_line, pad, width
from bundler.run.compiler import compiler_here
from bundler.run.interpreters import closest

_HEADINGS = ("judge", "runtime", "stand-in here", "max bytes", "system", "compares", "packages")
_MOST_PACKAGES = 2  # that fit in a row; for one judge, all are listed


def command(
    name: Annotated[str | None, typer.Argument(help="Show this judge alone, in full.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show each judge's profile, and the local interpreter that stands in for it."""
    archive = find_archive(Path.cwd())
    known = archive.judges if archive else load_judges()
    judges = [find_judge(known, name)] if name else list(known.values())
    if as_json:
        print(json.dumps([_facts(judge) for judge in judges]))
        return
    _print_table([row for judge in judges for row in _rows(judge)])
    if name:
        print("", *map(one_line, _details(judges[0])), sep="\n")
    legend = "? unconfirmed: it only warns. A judge's first runtime is its default."
    print("", paint(legend, "dim"), sep="\n")


def _runtimes(judge: Judge) -> list[tuple[RuntimeName, Runtime]]:
    return sorted(judge.runtimes.items(), key=lambda item: get_args(RuntimeName).index(item[0]))


def _stand_in(name: RuntimeName, runtime: Runtime) -> tuple[str, str | None]:
    """Return its name and its executable."""
    if name == "cpp":
        compiler = compiler_here()
        return Path(compiler).name if compiler else "no compiler", compiler
    python = closest(name, runtime.level)
    return str(python), python.executable


def _rows(judge: Judge) -> Iterator[list[str]]:
    compare = judge.compare + (", any case" if judge.ignore_case else "")
    shared = [
        _mark(
            f"{judge.source_limit:,}" if judge.source_limit else "any",
            "source_limit",
            judge.unconfirmed,
        ),
        _mark(judge.os or "-", "os", judge.unconfirmed),
        _mark(compare, "compare", judge.unconfirmed),
    ]
    key = judge.key
    for name, runtime in _runtimes(judge):
        title = f"{RUNTIME_TITLES[name]} {runtime.python or '(any)'}"
        if name == "cpp":
            yield [key, "C++20", _stand_in(name, runtime)[0], *shared, ""]
            continue
        many = len(runtime.packages) > _MOST_PACKAGES
        packages = f"{len(runtime.packages)} packages" if many else ", ".join(runtime.packages)
        yield [
            key,
            _mark(title, "python", runtime.unconfirmed),
            _stand_in(name, runtime)[0],
            *shared,
            _mark(
                packages or ("any" if judge.key == GENERIC else "none"),
                "packages",
                runtime.unconfirmed,
            ),
        ]
        key, shared = "", [""] * len(shared)


def _mark(text: str, fact: str, unconfirmed: Collection[str]) -> str:
    return text + "?" * (fact in unconfirmed)


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    table = [[one_line(cell) for cell in row] for row in (_HEADINGS, *rows)]
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    heading, *lines = ("  ".join(map(pad, row, widths)).rstrip() for row in table)
    print(paint(heading, "bold"), *lines, sep="\n")


def _details(judge: Judge) -> Iterator[str]:
    for name, runtime in _runtimes(judge):
        yield RUNTIME_TITLES[name]
        if runtime.language:
            yield f"  submit as  {runtime.language}"
        yield f"  stand-in   {_stand_in(name, runtime)[1] or 'none: install g++ or clang++'}"
        if runtime.packages:
            yield f"  packages   {', '.join(runtime.packages)}"
    if judge.hacks:
        yield "Other contestants may craft inputs against a solution."
    if not judge.site_builtins:
        yield "Python starts without exit() and quit(); a bundle brings them back."


def _facts(judge: Judge) -> dict[str, object]:
    runtimes = {}
    for name, runtime in _runtimes(judge):
        title, executable = _stand_in(name, runtime)
        runtimes[name] = {
            "python": runtime.python,
            "language": runtime.language,
            "packages": runtime.packages,
            "unconfirmed": runtime.unconfirmed,
            "stand_in": {"name": title, "executable": executable},
        }
    facts = "name", "source_limit", "os", "site_builtins", "hacks", "compare", "ignore_case"
    return {
        "judge": judge.key,
        **{
            fact: getattr(judge, fact)
            for fact in (*facts, "compare_style", "output_limit", "unconfirmed", "default_runtime")
        },
        "runtimes": runtimes,
    }
