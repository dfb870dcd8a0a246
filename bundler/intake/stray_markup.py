"""Markup that another tool left in a case when it copied it from a page."""

import re

from bundler.base.files import decode
from bundler.intake.incoming_problem import Arrival, Sample

_LINE_DIV = re.compile(rb"<div class=[\"']?test-example-line")
# A problem about HTML has these by right, so they are only warned of.
_SUSPECT = re.compile(
    rb"<br ?/?>|</(?:div|span|pre|p|code|var|li)>|&(?:lt|gt|amp|quot|apos|nbsp|#\d+|#x[0-9a-f]+);",
    re.IGNORECASE,
)
_TEXT_LIKE_MARKUP = re.compile(r"<(?!/?(?:div|span|br)\b[^<>]*>)|&(?!#?\w+;)")


def remove_markup(arrival: Arrival) -> None:
    """Remove Codeforces' line divs, which are never data, and warn of any other markup."""
    samples = [
        Sample(_without_divs(input, arrival), output and _without_divs(output, arrival), name)
        for input, output, name in arrival.samples
    ]
    if samples != arrival.samples:
        arrival.warn("markup", "HTML that another tool left in its cases was removed")
        arrival.samples = samples
    texts = (text for sample in samples for text in (sample.input, sample.output or b""))
    if found := next(filter(None, map(_SUSPECT.search, texts)), None):
        message = f"a case holds '{found[0].decode()}', which may be HTML left by another tool"
        arrival.warn("markup", message, "compare the files in samples/ with the statement")


def _without_divs(content: bytes, arrival: Arrival) -> bytes:
    if not _LINE_DIV.search(content):
        return content
    from bundler.intake.web.html import block_text, parse_block  # slow to import, and seldom needed

    text = decode(content, arrival.source)
    html = _TEXT_LIKE_MARKUP.sub(lambda found: f"&#{ord(found[0])};", text)
    return block_text(parse_block(html)).encode()
