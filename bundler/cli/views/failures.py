"""What went wrong on one input, as lines of text."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bundler.cli.output import Style, paint, printable
from bundler.cli.views.outputs import as_text, excerpt_lines, side_by_side, trimmed, whole
from bundler.grade.compare import Comparison, Difference, compare
from bundler.grade.judge import Trial
from bundler.grade.model import FailedPart, Outcome, Verdict
from bundler.workflow.test import Result

_INPUT_LINES, _LOG_LINES, _TRACEBACK_LINES, _DEBUG_LINES = 12, 8, 24, 200
_INDENT = "    "
_LEFT_OVER = "Alone it passes: is something left over from an earlier test case?"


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
        if result.part:
            yield from _part(result.part, outcome)
            outcome = outcome if debug else outcome._replace(output=b"")  # the part's is enough
        elif not index and not result.ok:
            yield from _section("input", trimmed(input, _INPUT_LINES) or ["(empty)"])
        yield from _evidence(outcome, debug)
    yield from _about_versions(result)


def _runs_to_show(result: Result) -> dict[str, Outcome]:
    """Where both versions failed alike, the bundle speaks: it is what the judge gets."""
    if result.bundled and result.modular.ran_out_of:
        return {"": result.bundled}
    if result.deciding.verdict != result.modular.verdict:
        return {f", {name}": o for name, o in result.outcomes.items() if not o.passed}
    if result.modular.passed:
        return {"": result.modular}
    return {"": result.deciding._replace(stderr=result.modular.stderr)}  # with the `debug` calls


def _part(part: FailedPart, outcome: Outcome) -> Iterator[str]:
    name = f"test case {part.number}" + (f" of {part.total}" if part.total else "")
    fate = "crashed" if outcome.verdict == "RE" else "is the first to differ"
    yield f"  {paint(name, 'bold')} {fate}"
    yield from _section("its input", trimmed(part.input, _INPUT_LINES))
    yield from _section("its output", trimmed(part.output, _INPUT_LINES))
    if part.passes_alone:
        yield paint(f"  {_LEFT_OVER}", "yellow")


def _evidence(outcome: Outcome, debug: bool) -> Iterator[str]:
    table = _both_whole(outcome)
    if outcome.difference:
        yield from _difference(outcome.difference, "expected", "got", table)
    else:
        yield from (_INDENT + line for line in table)
    if debug and not table:
        yield from _section("output", whole(outcome.output))
    elif not (table or outcome.difference or outcome.verdict == "AC"):
        yield from _section("output", trimmed(outcome.output, _INPUT_LINES))
    if debug or not outcome.passed:
        arrows = {"solution": "solution   > ", "interactor": "interactor < ", None: ""}
        said = [arrows[speaker] + as_text(line) for speaker, line in outcome.transcript]
        yield from _section("transcript", said)
        yield from _section("the judge said", trimmed(outcome.remarks, _TRACEBACK_LINES))
    room = _DEBUG_LINES if debug else _TRACEBACK_LINES if outcome.verdict == "RE" else _LOG_LINES
    yield from _section("stderr", trimmed(outcome.stderr, room))


def _both_whole(outcome: Outcome) -> list[str]:
    if not outcome.sides:
        return []
    output, answer = outcome.sides
    if not outcome.difference:  # a checker's ruling
        return side_by_side(answer, output, ("one answer", "got"))
    if not (output.tokens or answer.tokens):  # a difference in spacing shows only in an excerpt
        return []
    return side_by_side(answer, output, ("expected", "got"))


def _about_versions(result: Result) -> Iterator[str]:
    modular, bundled = result.modular, result.bundled
    if bundled is None:
        return
    if result.agreement == "different":
        yield paint("  The two versions disagree. This is the bundler's fault, not yours.", "red")
        exact = compare(bundled.output, modular.output, Comparison("exact"))
        if exact and (modular.verdict == bundled.verdict or result.is_excused):
            yield from _difference(exact, "modular", "bundled")
        yield "  Do not submit this bundle. Try --no-tune, or for C++ --runtime pypy."
        yield "  Please report the case."
    elif result.agreement == "varies":
        yield "  The program's result changes from run to run, so the versions cannot be compared."


def _difference(
    difference: Difference, wanted: str, found: str, table: Sequence[str] = ()
) -> Iterator[str]:
    yield f"  first difference: line {difference.output.line}, token {difference.token}"
    if table:
        yield from (_INDENT + line for line in table)
    else:
        yield from _section(wanted, excerpt_lines(difference.answer, "green"))
        yield from _section(found, excerpt_lines(difference.output, "red"))


def _section(title: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield f"  {paint(title, 'dim')}"
        yield from (_INDENT + line for line in lines)
