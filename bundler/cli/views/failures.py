"""What went wrong on one input, as lines of text. A program's bytes only ever appear as text."""

from collections.abc import Iterator
from pathlib import Path

from bundler.cli.output import Style, paint, printable
from bundler.cli.views.columns import width
from bundler.grade.compare import Comparison, Difference, Excerpt, compare
from bundler.grade.judge import Trial
from bundler.grade.model import Outcome, Verdict
from bundler.workflow.test import Result

_WIDTH = 160
_INPUT_LINES, _LOG_LINES, _TRACEBACK_LINES, _DEBUG_LINES = 12, 8, 24, 200
_INDENT = "    "


def verdict_style(verdict: Verdict) -> Style:
    return "green" if verdict == "AC" else "yellow" if verdict == "RAN" else "red"


def peek(path: Path) -> bytes:
    return Trial.read(path, None).input


def is_notable(result: Result) -> bool:
    """Tell whether there is more to say than the table does."""
    outcomes = [result.deciding] if result.is_excused else result.outcomes.values()
    return not result.ok or any(o.verdict == "RAN" or o.stderr.strip() for o in outcomes)


def explain(label: str, input: bytes, result: Result, debug: bool = False) -> Iterator[str]:
    shown = _runs_to_show(result)
    for index, (version, outcome) in enumerate(shown.items()):
        verdict = paint(outcome.verdict, verdict_style(outcome.verdict))
        cause = f": {printable(outcome.cause)}" if outcome.cause else ""
        yield f"{paint(printable(label) + version, 'bold')}  {verdict}{cause}"
        if not index and not result.ok:
            yield from _section("input", _trimmed(input, _INPUT_LINES) or ["(empty)"])
        yield from _evidence(outcome, debug)
    yield from _about_versions(result)


def _runs_to_show(result: Result) -> dict[str, Outcome]:
    """Where both versions failed alike, the bundle speaks: it is what the judge gets."""
    if result.bundled and result.modular.ran_out_of:
        return {"": result.bundled}
    if result.deciding.verdict != result.modular.verdict:
        return {f", {name}": o for name, o in result.outcomes.items() if not o.passed}
    return {"": result.modular if result.modular.passed else result.deciding}


def _evidence(outcome: Outcome, debug: bool) -> Iterator[str]:
    if outcome.difference:
        yield from _difference(outcome.difference, "expected", "got")
    elif outcome.verdict != "AC":
        yield from _section("output", _trimmed(outcome.output, _INPUT_LINES))
    if not outcome.passed:
        arrows = {"solution": "solution   > ", "interactor": "interactor < ", None: ""}
        said = [arrows[speaker] + _text(line) for speaker, line in outcome.transcript]
        yield from _section("transcript", said)
        yield from _section("the judge said", _trimmed(outcome.remarks, _TRACEBACK_LINES))
    room = _DEBUG_LINES if debug else _TRACEBACK_LINES if outcome.verdict == "RE" else _LOG_LINES
    yield from _section("stderr", _trimmed(outcome.stderr, room))


def _about_versions(result: Result) -> Iterator[str]:
    modular, bundled = result.modular, result.bundled
    if bundled is None:
        return
    if result.agreement == "different":
        yield paint("  The two versions disagree. This is the bundler's fault, not yours.", "red")
        exact = compare(bundled.output, modular.output, Comparison("exact"))
        if exact and (modular.verdict == bundled.verdict or result.is_excused):
            yield from _difference(exact, "modular", "bundled")
        yield "  Do not submit this bundle. Try --no-fast-io, and please report the case."
    elif result.agreement == "varies":
        yield "  The program's result changes from run to run, so the versions cannot be compared."


def _difference(difference: Difference, wanted: str, found: str) -> Iterator[str]:
    yield f"  first difference: line {difference.output.line}, token {difference.token}"
    yield from _section(wanted, _excerpt(difference.answer, "green"))
    yield from _section(found, _excerpt(difference.output, "red"))


def _excerpt(excerpt: Excerpt, style: Style) -> list[str]:
    digits = len(str(excerpt.line))
    first = excerpt.line - len(excerpt.above)
    lines = [f"{n:{digits}} | {_text(line)}" for n, line in enumerate(excerpt.above, first)]
    before, at = _text(excerpt.before), _text(excerpt.at)
    lines.append(f"{excerpt.line} | {before}{paint(at, style)}{_text(excerpt.after)}")
    what = "" if at.strip() else " space" if at else " end of line"
    marks = "^" * max(1, width(at)) + (" nothing more" if excerpt.ended else what)
    return [*lines, f"{'':{digits}} | {' ' * width(before)}{paint(marks, style)}"]


def _section(title: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield f"  {paint(title, 'dim')}"
        yield from (_INDENT + line for line in lines)


def _trimmed(data: bytes, room: int) -> list[str]:
    """Keep the first lines and the last, and the start of each."""
    data = data.rstrip()
    total, half = data.count(b"\n") + bool(data), room // 2
    if total <= room:
        return [_clipped(line) for line in data.split(b"\n")[:total]]
    head, tail = data.split(b"\n", half)[:half], data.rsplit(b"\n", half)[1:]
    return [*map(_clipped, head), paint("... lines left out", "dim"), *map(_clipped, tail)]


def _clipped(line: bytes) -> str:
    text = _text(line[: 4 * _WIDTH + 4].removesuffix(b"\r"))
    return text if len(text) <= _WIDTH else f"{text[:_WIDTH]}..."


def _text(data: bytes) -> str:
    """Spell out what would not show, such as a tab or a no-break space."""
    text = data.decode(errors="backslashreplace")
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
