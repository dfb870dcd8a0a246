"""The comments by which a draft says what it does not know. The user deletes them."""

import re
from collections.abc import Iterator
from pathlib import Path

from bundler.base.diagnostics import Diagnostic, Place

GUESS = "guess"
GAP = "TODO"

_GUESS = re.compile(rf"\s*(.*?)(?: = .*)?# {GUESS}\b(?:: (.*))?")
_GAP = re.compile(rf"\s*# {GAP}: (.*)")


def doubts(text: str, path: Path) -> Iterator[Diagnostic]:
    """Warn of each gap in a generator, and once of all its guesses."""
    guesses: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if gap := _GAP.match(line):
            hint = "put that right in the file, and delete the comment"
            yield Diagnostic("generator-gap", gap[1], hint, Place(path, number), "warning")
        elif guess := _GUESS.match(line):
            for name in (guess[2] or guess[1]).split(","):
                guesses.setdefault(name.strip(), number)
    if guesses:
        message = f"the bounds of {', '.join(guesses)} are guesses"
        hint = f"check each against the statement, and delete its '# {GUESS}'"
        place = Place(path, min(guesses.values()))
        yield Diagnostic("guessed-bounds", message, hint, place, "warning")
