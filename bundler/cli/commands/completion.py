"""`cp completion`: tab completion of commands, options and problem ids.

The shell's script calls back with a `--word` for each word typed, the last one unfinished.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from bundler.archive.problem import judge_folders, subfolders
from bundler.archive.root import Archive, find_archive
from bundler.archive.search.counts import count_tags
from bundler.archive.search.index import Index
from bundler.archive.search.record import Entry
from bundler.base.diagnostics import UserError
from bundler.base.judges import load_judges
from bundler.base.resources import render
from bundler.cli import COMMANDS, load_command
from bundler.cli.search_options import STATUSES


def command(
    shell: Annotated[Literal["bash", "zsh", "fish"], typer.Argument(metavar="SHELL")],
    words: Annotated[list[str] | None, typer.Option("--word", hidden=True)] = None,
) -> None:
    """Print the script that makes Tab complete problem ids.

    \b
    bash, in ~/.bashrc:     eval "$(cpkit completion bash)"
    zsh, after compinit:    eval "$(cpkit completion zsh)"
    fish, in config.fish:   cpkit completion fish | source
    """
    if not words:
        print(render(f"completion/{shell}.j2", None, commands=COMMANDS), end="")
        return
    with suppress(UserError, OSError):  # a message would land in the middle of the user's line
        for suggestion in suggestions(words, Path.cwd()):
            print(suggestion)


def suggestions(words: Sequence[str], cwd: Path) -> list[str]:
    """Complete the last word. With no suggestion, the shell offers file names."""
    typed = words[-1].lower()
    offers = dict.fromkeys(_offers(words, cwd))
    return [offer for offer in offers if offer.lower().startswith(typed) and offer.isprintable()]


def _offers(words: Sequence[str], cwd: Path) -> Iterable[str]:
    *before, typed = words
    if before in ([], ["help"]):
        return COMMANDS
    if before[0] not in COMMANDS:
        return ()
    parameters = _parameters(before[0])
    options = {flag: p for p in parameters for flag in p.opts if flag.startswith("-")}
    if (option := options.get(before[-1])) and not option.is_flag:
        return _values(option, find_archive(cwd))
    if typed.startswith("-"):
        return [*(flag for flag in options if flag.startswith("--")), "--help"]
    arguments = [p for p in parameters if p not in options.values()]
    if any(argument.name in ("target", "targets") for argument in arguments):
        return _targets(archive, typed) if (archive := find_archive(cwd)) else ()
    return [value for argument in arguments for value in _values(argument, None)]


def _parameters(name: str) -> list[Any]:
    """Ask the command itself what it takes, so that completion cannot fall behind it."""
    app = typer.Typer(add_completion=False)
    app.command()(load_command(name))
    parameters = typer.main.get_command(app).params
    return [parameter for parameter in parameters if not getattr(parameter, "hidden", False)]


def _values(parameter: Any, archive: Archive | None) -> Iterable[str]:
    if "--judge" in parameter.opts:
        return [*archive.judges, *judge_folders(archive)] if archive else load_judges()
    if "--without" in parameter.opts:
        from bundler.workflow.build import lever_names

        return lever_names()
    if "--status" in parameter.opts:
        return STATUSES
    if "--tag" in parameter.opts:
        return count_tags(_entries(archive))
    if "--uses" in parameter.opts:
        names = {name for entry in _entries(archive) for name in entry.uses if "*" not in name}
        return sorted(names | {name.rpartition(".")[2] for name in names})
    return map(str, getattr(parameter.type, "choices", ()))


def _entries(archive: Archive | None) -> list[Entry]:
    shards = Index(archive, warn=lambda _: None).shards() if archive else ()
    return [entry for shard in shards for entry, _ in shard]


def _targets(archive: Archive, typed: str) -> list[str]:
    """Offer bare ids, or `judge/id` once the word starts like a judge and like no id."""
    judges = judge_folders(archive)
    if ids := [id for judge in judges for id in subfolders(archive.solutions / judge, typed)]:
        return ids
    judge_part, _, id_part = typed.lower().partition("/")
    return [
        f"{judge}/{id}"
        for judge in judges
        if judge.lower().startswith(judge_part)
        for id in subfolders(archive.solutions / judge, id_part)
    ]
