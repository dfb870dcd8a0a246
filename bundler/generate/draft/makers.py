"""A piece of a draft's code."""

from typing import NamedTuple


class Maker(NamedTuple):
    code: str
    guesses: tuple[str, ...] = ()  # the names whose bounds are guessed
    is_narrow: bool = False


def literal(text: str) -> str:
    """Quote other people's text, in double quotes where that needs no escape."""
    quoted = ascii(text)
    return quoted if '"' in text or "'" in text else f'"{quoted[1:-1]}"'
