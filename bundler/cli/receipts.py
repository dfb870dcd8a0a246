"""Saying what became of a problem that was brought in."""

from bundler.cli.output import Style, paint, printable, report
from bundler.diagnostics import Diagnostic
from bundler.intake.arrival import Arrival
from bundler.intake.store import Receipt

_STYLES: dict[str, Style] = {"new": "green", "updated": "cyan", "unchanged": "dim"}


def describe(receipt: Receipt, arrival: Arrival) -> str:
    """Return a line such as `new  codeforces/118A  A. String Task  (solution.py, 3 cases)`."""
    added = [*receipt.written, *([counted(receipt.cases, "case")] if receipt.cases else [])]
    parts = [
        receipt.problem.name,
        str(arrival.facts.get("title", "")),
        f"({', '.join(added)})" if added else "",
    ]
    outcome = paint(f"{receipt.outcome:9}", _STYLES[receipt.outcome])
    return f"{outcome} {printable('  '.join(filter(None, parts)))}"


def report_warnings(receipt: Receipt, arrival: Arrival) -> None:
    report(arrival.warnings)
    if arrival.facts.get("interactive") and receipt.is_new and "interactor.py" not in arrival.files:
        message = f"{receipt.problem.name} is interactive, so samples alone cannot test it"
        hint = "write interactor.py, and put its inputs in samples/ in place of any transcript"
        report([Diagnostic("interactive", message, hint, severity="warning")])


def counted(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'' if amount == 1 else 's'}"
