"""Lining up other people's text in a terminal's columns."""

from bundler.cli.output import printable


def one_line(text: str) -> str:
    return text if text.isprintable() else printable(" ".join(text.split()))


def width(text: str) -> int:
    """Count the cells that text fills: a Chinese character takes two, an accent none."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def pad(text: str, cells: int) -> str:
    return text + " " * (cells - width(text))
