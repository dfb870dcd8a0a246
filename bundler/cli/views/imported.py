"""Saying what became of a problem that was brought in."""

from bundler.base.diagnostics import Diagnostic
from bundler.cli.output import Style, paint, printable
from bundler.intake.incoming_problem import Arrival
from bundler.intake.store import CHECKERS, Receipt

_STYLES: dict[str, Style] = {"new": "green", "updated": "cyan", "unchanged": "dim"}


def describe(receipt: Receipt, arrival: Arrival) -> str:
    """Return a line such as `new  codeforces/118A  A. String Task  (solution.py, 3 cases)`.

    Each rule of judging that was set gets a line below it.
    """
    added = list(receipt.written)
    if receipt.cases:
        added.append(counted(receipt.cases, "case"))
    if receipt.tests:
        added.append(f"{counted(receipt.tests, 'case')} in tests/")
    parts = [
        receipt.problem.name,
        str(arrival.facts.get("title", "")),
        f"({', '.join(added)})" if added else "",
    ]
    outcome = paint(f"{receipt.outcome:9}", _STYLES[receipt.outcome])
    lines = [f"{outcome} {printable('  '.join(filter(None, parts)))}"]
    for key in filter(receipt.keys.__contains__, arrival.reasons):
        kind = arrival.facts.get(f"{key}_kind")
        setting = f"{key} = {str(arrival.facts[key]).lower()}" + (f" ({kind})" if kind else "")
        lines.append(f"{'':9} {setting}, as {printable(arrival.reasons[key])}")
    return "\n".join(lines)


def warnings_of(receipt: Receipt, arrival: Arrival) -> list[Diagnostic]:
    if any((receipt.problem.folder / name).exists() for name in CHECKERS):
        return [warning for warning in arrival.warnings if warning.code != "needs-checker"]
    has_interactor = arrival.checker or "interactor.py" in arrival.files
    is_untestable = arrival.facts.get("interactive") and not has_interactor
    if not (is_untestable and receipt.is_new):
        return arrival.warnings
    message = f"{receipt.problem.name} is interactive, so samples alone cannot test it"
    hint = f"`cp new {receipt.problem.name} --with interactor` starts its interactor.py"
    return [*arrival.warnings, Diagnostic("interactive", message, hint, severity="warning")]


def counted(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'' if amount == 1 else 's'}"
