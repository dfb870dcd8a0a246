"""Getting samples and limits out of HTML exactly."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from bundler.intake.arrival import Sample

_SECONDS = {"ms": 0.001, "milli": 0.001, "s": 1, "\u0441": 1, "秒": 1}
_MEGABYTES = {"k": 1 / 1024, "m": 1, "g": 1024, "\u043a": 1 / 1024, "\u043c": 1, "\u0433": 1024}


def text_of(node: LexborNode | None, *, deep: bool = True) -> str:
    """Return an element's text as a browser shows it, on one line."""
    return re.sub(r"[ \t\r\n\xa0]+", " ", node.text(deep=deep)).strip() if node else ""


def seconds(text: str) -> float | None:
    return _amount(text, _SECONDS)


def megabytes(text: str) -> float | None:
    return _amount(text, _MEGABYTES)


def after(label: str, text: str) -> str:
    """Return the few words that follow a label, given as a regular expression."""
    found = re.search(rf"(?:{label})\s*:?\s*(\d.{{0,20}})", text, re.IGNORECASE)
    return found[1] if found else ""


def samples_of(blocks: list[LexborNode]) -> list[Sample]:
    """Pair up blocks that alternate between input and output."""
    texts = [block_text(block) for block in blocks]
    return [Sample.of_text(*pair) for pair in zip(texts[::2], texts[1::2], strict=False)]


def block_text(block: LexborNode | None, *, trim: bool = True) -> str:
    """Return a sample's text, whether newlines, <br> or one <div> each make its lines."""
    if not block:
        return ""
    if lines := block.css("div.test-example-line"):
        texts = ["".join(_pieces(line)) for line in lines]
        if not texts[-1]:  # an empty last div is padding; a blank line holds a <br>
            texts.pop()
        text = "".join(line.removesuffix("\n") + "\n" for line in texts)
    else:
        text = "".join(_pieces(block))
    text = text.replace("\xa0", " ")
    return "\n".join(line.rstrip(" \t") for line in text.split("\n")) if trim else text


def _pieces(block: LexborNode) -> Iterator[str]:
    keeps_newlines = block.tag != "code"
    for node in block.traverse(include_text=True):
        if node.tag == "br":
            yield "\n"
        elif node.tag == "-text":
            yield node.text() if keeps_newlines else node.text().replace("\n", "")


def _amount(text: str, units: dict[str, float]) -> float | None:
    found = re.search(rf"(\d{{1,9}}(?:[.,]\d+)?)\s*({'|'.join(units)})", text.lower())
    return float(found[1].replace(",", ".")) * units[found[2]] if found else None
