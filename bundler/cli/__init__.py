"""The command line: the only layer that prints or exits.

A command NAME is the function `command` in the module `bundler.cli.commands.NAME`.
"""

import gc
import io
import os
import signal
import sys
from collections.abc import Callable
from importlib import import_module
from typing import NoReturn

from bundler.cli.output import report
from bundler.diagnostics import UserError

# scripts/cp lists these too, to tell a command from a copy without starting Python.
COMMANDS = (
    "test",
    "build",
    "run",
    "add",
    "stress",
    "submit",
    "init",
    "new",
    "listen",
    "import",
    "list",
    "stats",
    "site",
    "judges",
    "completion",
)
_INTERRUPTED = 130


def run_as_process() -> NoReturn:
    """Call `main` with the settings that suit a process which is all ours."""
    gc.set_threshold(50_000)  # syntax trees are many long-lived objects; sweeping them is waste
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up, as after Ctrl-C
    if isinstance(sys.stdout, io.TextIOWrapper):  # a title may not fit the stream's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        main()
    finally:
        gc.freeze()  # or the interpreter would spend its exit collecting what it is about to drop
    sys.exit()


def main() -> None:
    try:
        _dispatch(sys.argv[1:])
    except UserError as error:
        report(error.diagnostics)
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:  # the reader left, as `head` does; keep the final flush quiet too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def load_command(name: str) -> Callable[..., None]:
    module = import_module(f"bundler.cli.commands.{'import_' if name == 'import' else name}")
    command: Callable[..., None] = module.command
    return command


def _dispatch(arguments: list[str]) -> None:
    import typer

    if not arguments or arguments[0] == "help":
        arguments = [*arguments[1:2], "--help"]
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.callback()
    def about() -> None:
        """Test Python contest solutions and bundle them into one readable file."""

    # Only the command that was asked for is imported.
    for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
        app.command(name)(load_command(name))
    app(arguments, prog_name=os.environ.get("CPKIT_PROG", "cpkit"))
