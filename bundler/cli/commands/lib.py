"""`cp lib`: search the libraries, or let a plain `python` import them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer

from bundler.archive.library.contracts import Block, LibraryModule, Symbol, read_library
from bundler.archive.library.lookup import Entry, entries, is_named, search
from bundler.archive.root import find_archive, library_roots
from bundler.base.diagnostics import Diagnostic, UsageError, UserError, did_you_mean, short_path
from bundler.cli import options as shared
from bundler.cli.output import paint, printable, report
from bundler.cli.views.columns import pad, width
from bundler.workflow.machine.pth_file import link_libraries

_MOST_LISTED = 8
_INDENT = "    "


def command(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORDS...", help="With none, list every name.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Show every match in full.")] = False,
    include: shared.Include = None,
    link: Annotated[
        bool, typer.Option("--link", help="Let plain `python` and debuggers import the libraries.")
    ] = False,
    python: Annotated[
        str | None, typer.Option(metavar="EXE", help="With --link, in place of `python`.")
    ] = None,
) -> None:
    """Find something in your libraries: its import line, contract and example."""
    if (link and words) or (python and not link):
        hint = "run `cp lib WORDS`, or `cp lib --link [--python EXE]`"
        raise UsageError.of("usage", "a search takes neither --link nor --python", hint)
    roots = library_roots(find_archive(Path.cwd()), include or ())
    if link:
        interpreter, file = link_libraries(roots, python)
        print(printable(f"{interpreter.executable} now imports from"))
        print(*(printable(f"  {root}") for root in roots), sep="\n")
        print(printable(f"To undo this, delete {short_path(file)}"))
        return
    warnings: list[Diagnostic] = []
    modules = read_library(roots, warnings)
    report(warnings)
    for line in _results(modules, " ".join(words), everything) if words else _index(modules):
        print(line)


def _index(modules: Sequence[LibraryModule]) -> Iterator[str]:
    modules = [module for module in modules if entries([module])]
    cells = max((width(module.name) for module in modules), default=0)
    for module in modules:
        names = ", ".join(symbol.name for symbol in module.symbols)
        yield f"{paint(pad(module.name, cells), 'bold')}  {names}"


def _results(modules: Sequence[LibraryModule], text: str, everything: bool) -> Iterator[str]:
    if not (found := search(modules, text)):
        near = did_you_mean(text, (entry.symbol.name for entry in entries(modules)))
        hint = near or "try fewer words; `cp lib` lists every name"
        raise UserError.of("no-match", f"nothing in the libraries matches '{text}'", hint)
    count = len(found) if everything else sum(is_named(entry, text) for entry in found) or 1
    for index, entry in enumerate(found[:count]):
        yield from [""] * bool(index)
        yield from _in_full(entry)
    if rest := found[count:]:
        yield paint("\nAlso:", "dim")
        for entry in rest[:_MOST_LISTED]:
            about = "".join(f"  # {_line(block)}" for block in entry.symbol.contract[:1])
            yield entry.import_line + paint(printable(about), "dim")
    if len(rest) > _MOST_LISTED:
        yield paint(f"and {len(rest) - _MOST_LISTED} more; --all shows them", "dim")


def _in_full(entry: Entry) -> Iterator[str]:
    symbol = entry.symbol
    yield paint(entry.import_line, "bold")
    yield ""
    yield paint(printable(symbol.signature), "cyan")
    blocks = map(_labelled, symbol.contract or entry.module.about[:1])
    yield indent(printable("\n\n".join(blocks)), _INDENT)
    yield from [""] * bool(symbol.methods)
    yield from map(_method, symbol.methods)


def _method(method: Symbol) -> str:
    signature = paint(printable(method.signature.removeprefix("def ")), "cyan")
    contract = "".join(f"\n{_INDENT}{_line(block)}" for block in method.contract)
    return indent(signature + printable(contract), _INDENT)


def _labelled(block: Block) -> str:
    return f"{block.label}: {block.text}" if block.label else block.text


def _line(block: Block) -> str:
    return " ".join(_labelled(block).split())
