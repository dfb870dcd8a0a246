"""The stages that refuse or warn. What needs no linked program is found by `gate`."""

from collections.abc import Iterable

from bundler import gate
from bundler.base.diagnostics import Diagnostic, UserError
from bundler.pack.assembled import Assembled
from bundler.pack.checks.refusals import check_sources
from bundler.pack.checks.unfinished_code import leftovers
from bundler.pack.link import Linked
from bundler.program.request import Request
from bundler.program.text.nodes import top_level


def check_modules(linked: Linked, request: Request) -> Linked:
    """Check the modules while they are apart, and each name means what its author wrote."""
    graph, kept = linked.graph, linked.kept
    warnings = refuse_errors(check_sources(graph, kept, request, linked.observed.namespaces))
    return linked._replace(warnings=warnings + refuse_errors(leftovers(graph, kept, request)))


def check_for_judge(assembled: Assembled, request: Request) -> Assembled:
    """Check that the judge's Python can run the program."""
    # The importer answers for a missing module too, and `check_modules` has seen to those.
    missing = assembled.linked.program.missing if assembled.libraries else ()
    own = assembled.served_packages | set(map(top_level, missing))
    found = gate.check(
        [assembled.main, *assembled.library_sources], request, own, assembled.outcomes
    )
    return assembled._replace(warnings=assembled.warnings + refuse_errors(found))


def refuse_errors(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Raise the errors, if there are any; or else return the warnings."""
    found = tuple(diagnostics)
    if errors := [each for each in found if each.severity == "error"]:
        raise UserError(*errors)
    return found
