"""What `cp bench` says about C++."""

import shlex
from collections.abc import Iterator, Mapping

from bundler.base.diagnostics import Diagnostic
from bundler.cli.output import paint, printable
from bundler.run.limits import MB
from bundler.workflow.build import Build
from bundler.workflow.full_size.as_cpp import AsCpp, Fails
from bundler.workflow.traced import Restart


def as_cpp(found: AsCpp, build: Build) -> str:
    if isinstance(found, Diagnostic):
        return printable(_obstacle(found))
    if isinstance(found, Fails):
        restart = f", and {_falls_back(found.restart)}" if found.restart else ""
        return printable(f"C++ is no cure: it gets {found.outcome.verdict}{restart}")
    memory = f" and {found.memory / MB:.0f} MB" if found.memory else ""
    judge = ["--judge", build.target.judge.key] if build.options.judge else []
    command = shlex.join(["cp", "submit", build.problem.label, *judge, "--runtime", "cpp"])
    text = f"It passes as C++ in {found.seconds:.2f} s{memory}: `{command}`"
    return paint(printable(text), "green")


def restarts(by_shape: Mapping[str, Restart]) -> Iterator[str]:
    for restart in dict.fromkeys(by_shape.values()):
        shapes = ", ".join(shape for shape, each in by_shape.items() if each == restart)
        text = f"On {shapes}, it {_falls_back(restart)}: it starts again there, and runs slower"
        yield paint(printable(text), "yellow")


def _obstacle(found: Diagnostic) -> str:
    where = f"{found.place}: " if found.place and found.place.line else ""
    fix = found.hint.partition("; or stay with Python")[0]
    return f"C++ could not be tried: {where}{found.message}" + f"\n  hint: {fix}" * bool(fix)


def _falls_back(restart: Restart) -> str:
    where = f" at {restart.place}" if restart.place else ""
    return f"falls back to big ints{where}" + f" (from {restart.caller})" * bool(restart.caller)
