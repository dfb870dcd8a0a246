"""The command line: the only layer that prints or exits.

A command NAME is the function `command` in the module `bundler.cli.commands.NAME`.
"""

import gc
import os
import signal
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.cli.output import report
from bundler.cli.streams import drop_unwritten, prepare_streams

# scripts/cp lists these too, to tell a command from a copy without starting Python.
COMMANDS = (
    *("test", "run", "add", "stress", "gen", "bench", "build", "submit", "mark", "login", "sync"),
    *("init", "new", "listen", "import", "lib", "list", "stats", "site", "judges", "completion"),
)
_INTERRUPTED = 130
_TAKE_MANY_WORDS = ("import", "list", "stats", "lib")
_TAKE_CF = ("--judge", "--tag", "--include", "-I")  # options whose value may be "cf"


def run_as_process() -> NoReturn:
    """Call `main` with the settings that suit a process which is all ours."""
    gc.set_threshold(50_000)  # syntax trees are many long-lived objects; sweeping them is waste
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up, as after Ctrl-C
    prepare_streams()
    try:
        main()
    finally:
        drop_unwritten()
        gc.freeze()  # or the interpreter would spend its exit collecting what it is about to drop
    sys.exit()


def main() -> None:
    try:
        try:
            _dispatch(_with_ids_joined(sys.argv[1:]))
        except SystemExit:  # typer's way to end, even when all is well
            sys.stdout.flush()
            raise
    except UserError as error:
        report(error.diagnostics)
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:  # the reader left, as `head` does
        sys.exit(1)
    except OSError as error:
        report([_refusal(error)])
        sys.exit(1)
    except RuntimeError as error:  # before Python 3.13, `resolve` says so of a loop of links
        if not isinstance(error.__context__, OSError):
            raise
        report([_refusal(error.__context__)])
        sys.exit(1)


def load_command(name: str) -> Callable[..., None]:
    module = import_module(f"bundler.cli.commands.{'import_' if name == 'import' else name}")
    command: Callable[..., None] = module.command
    return command


def _refusal(error: OSError) -> Diagnostic:
    """Word whatever the system refused, where no command has said it better."""
    try:
        os.getcwd()
    except FileNotFoundError:
        hint = 'change to another; if it has been made again, run `cd "$PWD"`'
        return Diagnostic("no-folder", "the working folder has been deleted", hint)
    cause = error.strerror or str(error)
    if isinstance(error.filename, str | os.PathLike):
        return Diagnostic("file", f"cannot use it: {cause}", place=Place(Path(error.filename)))
    return Diagnostic("system", cause)


def _with_ids_joined(arguments: list[str]) -> list[str]:
    """Take the two words `CF 1866L` as one target."""
    joined: list[str] = []
    for word in arguments:
        is_after_cf = joined[1:] and joined[-1].lower() == "cf" and joined[-2] not in _TAKE_CF
        if is_after_cf and word[:1].isdecimal() and joined[0] not in _TAKE_MANY_WORDS:
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def _dispatch(arguments: list[str]) -> None:
    match arguments:
        case ["--version"]:
            from importlib.metadata import version

            print(f"cpkit {version('cpkit')}")
            sys.exit(0)
        case ["test", *words] if len(words) < 2 and not "".join(words).startswith("-"):
            # The usual call has no options, and importing typer would add a fifth to its time.
            from bundler.cli.testing import Session, ready_runner

            with ready_runner() as runner:
                ok = Session(runner).target("".join(words))
            sys.exit(0 if ok else 1)
    _parse_and_run(arguments)


def _parse_and_run(arguments: list[str]) -> None:
    import typer

    if not arguments or arguments[0] == "help":
        arguments = [*arguments[1:2], "--help"]
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.callback()
    def about() -> None:
        """Test Python contest solutions and bundle them into one readable file.

        `cpkit --version` prints the version.
        """

    # Only the command that was asked for is imported.
    for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
        app.command(name)(load_command(name))
    app(arguments, prog_name=os.environ.get("CPKIT_PROG", "cpkit"))
