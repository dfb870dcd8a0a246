"""The judge's gate: refuse what the judge cannot run, and warn of what it is likely to fail."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from bundler.diagnostics import Diagnostic, Place
from bundler.judges import RUNTIME_TITLES, Version
from bundler.pack.facts.control import Guards
from bundler.pack.facts.inputs import Inputs
from bundler.pack.facts.loops import Loops
from bundler.pack.gate import machine
from bundler.pack.gate.allow import AllowComments
from bundler.pack.gate.program import Finding, Need, Program, spell
from bundler.pack.gate.syntax import syntax_needs, type_needs
from bundler.pack.gate.traps import containers as traps
from bundler.pack.gate.traps import quirks, recursion
from bundler.pack.gate.traps.quirks import adapt
from bundler.pack.gate.versions import stdlib_needs
from bundler.pack.model import Request, Target
from bundler.pack.text.source import Source

__all__ = ["adapt", "check", "check_size", "needed_version"]

_OLDEST = (3, 6)
_MOST_REPEATS = 5  # of one message; more would push the other messages off the screen


def check(
    sources: Sequence[Source], request: Request, inlined: Collection[str] = ()
) -> list[Diagnostic]:
    """Return the errors and warnings for a submission, whose own modules are named in `inlined`."""
    target, own = request.target, frozenset(inlined)
    programs = [Program(source) for source in sources]
    room = recursion.find_room(programs, target)
    diagnostics = []
    for program in programs:
        findings = [*_gate(program, target, own), *_traps(program, target, room)]
        comments = AllowComments(program)
        for finding in sorted(findings, key=lambda found: (found.node.lineno, found.message)):
            refuses = finding.refuses and not request.force
            if refuses or not (finding.code in request.allow or comments.silence(finding)):
                diagnostics.append(
                    _diagnostic(finding, program.source.place(finding.node), refuses)
                )
    return _without_repeats(diagnostics)


def check_size(size: int, request: Request, place: Place, largest: str) -> list[Diagnostic]:
    """Hold a bundle's size against the judge's limit; `largest` names its biggest modules."""
    judge = request.target.judge
    if judge.source_limit is None or size <= judge.source_limit:
        return []
    confirmed = "source_limit" not in judge.unconfirmed
    takes = "takes" if confirmed else "probably takes"
    message = f"the bundle is {size:,} bytes, and {judge.name} {takes} {judge.source_limit:,}"
    fix = f"the largest parts are {largest}" if largest else "shorten the solution"
    if confirmed and not request.force:
        return [Diagnostic("too-large", message, f"{fix}; --force builds it anyway", place)]
    if "too-large" in request.allow:
        return []
    hint = f'{fix}; to silence this, put allow = ["too-large"] under [tool.cpkit]'
    return [Diagnostic("too-large", message, hint, place, "warning")]


def needed_version(sources: Sequence[Source]) -> Version:
    """Return the oldest Python, from 3.6 on, that has all the syntax and names that are used."""
    version = _OLDEST
    for program in map(Program, sources):
        guards = Guards(program)
        needs = [*syntax_needs(program), *type_needs(program, guards)]
        needs += stdlib_needs(program, guards, ())
        version = max([version, *(need.since for need in needs)])
    return version


def _gate(program: Program, target: Target, inlined: Collection[str]) -> Iterator[Finding]:
    guards = Guards(program)
    yield from machine.missing(program, guards, target, inlined)
    if not (level := target.runtime.level):
        return
    confirmed = "python" not in target.runtime.unconfirmed
    for need in (*syntax_needs(program), *type_needs(program, guards)):
        if level < need.since:
            yield Finding("new-syntax", need.node, *_explain(need, target), refuses=confirmed)
    for need in stdlib_needs(program, guards, inlined):
        if not _has(level, need):
            yield Finding("missing-name", need.node, *_explain(need, target))


def _has(level: Version | None, need: Need) -> bool:
    return level is None or (need.since <= level and not (need.removed and need.removed <= level))


def _explain(need: Need, target: Target) -> tuple[str, str]:
    judge, runtime = target.judge, target.runtime
    if need.removed and runtime.level and need.removed <= runtime.level:
        fact = f"{need.what} was removed in Python {spell(need.removed)}"
    else:
        fact = f"{need.what} needs Python {spell(need.since)}"
    runs = "probably runs" if "python" in runtime.unconfirmed else "runs"
    fix = need.fix or "do without it"
    for name, other in judge.runtimes.items():
        if _has(other.level, need):
            fix += f', or set runtime = "{name}" in problem.toml'
    title = RUNTIME_TITLES[target.runtime_name]
    return f"{fact}, and {judge.name} {runs} {title} {runtime.python}", fix


def _traps(program: Program, target: Target, room: recursion.Room) -> Iterator[Finding]:
    loops = Loops(program)
    yield from traps.front_pops(program, loops)
    yield from recursion.deep_recursion(program, target, room)
    if target.runtime_name == "pypy":
        yield from traps.string_growth(program, loops)
        yield from recursion.huge_limits(program)
        if quirks.MISCOMPILING_PYPY in target.runtime.language:
            yield from quirks.miscompiled(program)
    if target.judge.hacks or target.judge.os == "windows":
        inputs = Inputs(program)
        if target.judge.hacks:
            yield from traps.hash_keys(program, inputs, loops)
        if target.judge.os == "windows":
            yield from quirks.carriage_returns(program, inputs)


def _diagnostic(finding: Finding, place: Place | None, refuses: bool) -> Diagnostic:
    if refuses:
        hint = f"{finding.fix}; --force builds it anyway"
        return Diagnostic(finding.code, finding.message, hint, place)
    hint = f"{finding.fix}; to silence this, end the line with `# cpkit: allow {finding.code}`"
    return Diagnostic(finding.code, finding.message, hint, place, "warning")


def _without_repeats(diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    seen: Counter[str] = Counter()
    kept = []
    for diagnostic in dict.fromkeys(diagnostics):
        seen[diagnostic.message] += 1
        if seen[diagnostic.message] <= _MOST_REPEATS:
            kept.append(diagnostic)
    return kept
