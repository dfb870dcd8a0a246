from pathlib import Path
from textwrap import dedent

from bundler import gate
from bundler.base.judges import load_judges
from bundler.program.request import Request, Target
from bundler.program.text.source import Source

JUDGES = load_judges()


def source(text, name="solution.py"):
    return Source.of_file(dedent(text).lstrip("\n"), Path(name))


def target(where, **options):
    """Make a target from "codeforces" or "codeforces cpython"."""
    key, *runtime = where.split()
    judge = JUDGES[key]
    return Target(judge, runtime[0] if runtime else judge.default_runtime, **options)


def check(text, where="codeforces", inlined=(), **options):
    return gate.check([source(text)], Request(target(where), **options), inlined)


def codes(text, where="codeforces", **options):
    return [diagnostic.code for diagnostic in check(text, where, **options)]


def brief(text, where="codeforces", **options):
    return [(d.severity, d.code, d.place.line) for d in check(text, where, **options)]
