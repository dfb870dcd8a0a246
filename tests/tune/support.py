"""Tune a program given as text, and run it."""

from pathlib import Path
from textwrap import dedent

from bundler.base.judges import Judge
from bundler.program.request import Request, Target
from bundler.program.text.source import Source
from bundler.tune import tune
from tests.support import run_python


def source(text, name="main.py"):
    return Source.of_file(dedent(text).lstrip("\n"), Path(name))


def tuned(text, runtime="cpython", *, os=None, libraries=None, fast_io=True, **settings):
    request = Request(Target(Judge("test", os=os), runtime, **settings), fast_io=fast_io)
    others = [source(library, name) for name, library in (libraries or {}).items()]
    return tune(source(text), others, request, [name[:-3] for name in libraries or ()])


def save(folder, text):
    script = folder / "main.py"
    script.write_text(text, encoding="utf-8")
    return script


def outcome(python, folder, text, stdin=b"", **options):
    """Return what a judge sees: the output and the exit status."""
    result = run_python(python, save(folder, text), stdin, **options)
    return result.stdout, result.returncode
