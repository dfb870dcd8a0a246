"""What `cp gen` understood, on the terminal."""

from collections.abc import Iterator

from bundler.base.diagnostics import short_path
from bundler.cli.views.columns import pad, width
from bundler.workflow.full_size.gen import Drafted


def understood(drafted: Drafted) -> Iterator[str]:
    entries = drafted.draft.entries
    if drafted.statement:
        yield f"Understood, with the statement in {short_path(drafted.statement)}:"
    else:
        yield "Understood, with no statement (`cp gen --paste` takes one):"
    names, values = (max((width(entry[at]) for entry in entries), default=0) for at in (0, 1))
    for entry in entries:
        yield f"  {pad(entry.name, names)}  {pad(entry.values, values)}  {entry.source}"
    if drafted.powers:
        yield f"Copying flattens powers, so it read {', '.join(drafted.powers)}"
    yield ""
