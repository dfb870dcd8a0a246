"""Tokens with a format, such as 07:05PM or 2024-01-31."""

import re
from collections.abc import Sequence

_PIECE = re.compile(r"[0-9]{1,9}|[A-Za-z]{1,9}|[-:./,+_#]")
_MOST_PIECES = 9


def pattern_of(tokens: Sequence[str]) -> list[tuple[str, ...]]:
    """Return the tokens' pieces by column, if all have numbers, words and signs alike."""
    split = [_PIECE.findall(token) for token in tokens]
    forms = {"".join(map(_sort, pieces)) for pieces in split}
    if len(forms) != 1 or list(map("".join, split)) != list(tokens):
        return []
    [form] = forms
    is_format = re.fullmatch(r"A?0([^0A]0)+A?|A0|0A", form) and len(form) <= _MOST_PIECES
    return list(zip(*split, strict=True)) if is_format and (len(form) > 2 or tokens[2:]) else []


def pattern_code(tokens: Sequence[str]) -> str:
    """Write an f-string. Each number keeps to the samples, but minutes and seconds are free."""
    code = ""
    for column in pattern_of(tokens):
        if column[0].isdigit():
            low, high = min(map(int, column)), max(map(int, column))
            low, high = (0, 59) if code.endswith(":") and high < 60 else (low, high)
            is_padded = len(set(map(len, column))) == 1 and len(column[0]) > 1
            code += f"{{random_int({low}, {high}){f':0{len(column[0])}' * is_padded}}}"
        elif len(set(column)) > 1:
            code += f"{{random.choice({sorted(set(column))})}}"
        else:
            code += column[0]
    return f'f"{code}"'


def _sort(piece: str) -> str:
    return "0" if piece.isdigit() else "A" if piece.isalpha() else piece
