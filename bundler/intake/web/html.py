"""Getting samples and limits out of HTML exactly."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from bundler.intake.incoming_problem import Sample

_SECONDS = {"ms": 0.001, "milli": 0.001, "s": 1, "\u0441": 1, "秒": 1}
_MEGABYTES = {"k": 1 / 1024, "m": 1, "g": 1024, "\u043a": 1 / 1024, "\u043c": 1, "\u0433": 1024}

_LINES = "div.test-example-line, li"  # AtCoder's script puts each line in an <li>
# A saved page has each formula as it was drawn, and as MathML or TeX too.
_NOT_PROSE = (
    "pre, style, script:not([type^=math]), annotation, [aria-hidden=true], .MathJax_Preview"
)


def text_of(node: LexborNode | None, *, deep: bool = True) -> str:
    """Return an element's text as a browser shows it, on one line."""
    return re.sub(r"[ \t\r\n\xa0]+", " ", node.text(deep=deep)).strip() if node else ""


def prose_of(node: LexborNode | None) -> str:
    """Return a statement's words, without its samples."""
    copy = LexborHTMLParser((node.html or "") if node else "")
    for unwanted in reversed(copy.css(_NOT_PROSE)):
        unwanted.decompose()
    for block in copy.css("p, li, h2, h3, .header, .section-title"):
        block.insert_after(". ")
    return copy.text(separator=" ") or ""


def parse_block(html: str) -> LexborNode | None:
    return LexborHTMLParser(f"<pre>{html}</pre>").css_first("pre")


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
    if block.css_first(_LINES):
        text = "".join(line.removesuffix("\n") + "\n" for line in _lines(block))
    else:
        text = "".join(_own_text(node, block) for node in block.traverse(include_text=True))
    text = text.replace("\xa0", " ")
    return "\n".join(line.rstrip(" \t") for line in text.split("\n")) if trim else text


def _lines(block: LexborNode) -> list[str]:
    """Each line element starts a line, and so does text that follows one. They may be nested."""
    elements = {element.mem_id for element in block.css(_LINES)}
    holders = {block.mem_id: block.mem_id}  # each node's nearest line element
    wrappers = {block.mem_id}  # those that hold line elements
    runs: list[tuple[int, list[str]]] = []
    for node in block.traverse(include_text=True):
        holder = holders.get(node.parent.mem_id if node.parent else 0, block.mem_id)
        if node.mem_id in elements:
            wrappers.add(holder)
            holder = node.mem_id
        holders[node.mem_id] = holder
        if not runs or runs[-1][0] != holder:
            runs.append((holder, []))
        runs[-1][1].append(_own_text(node, block))
    texts = [("".join(pieces), holder in wrappers) for holder, pieces in runs]
    lines = [t.strip("\n") if is_loose else t for t, is_loose in texts if t.strip() or not is_loose]
    return (
        lines if lines[-1] else lines[:-1]
    )  # an empty last div is padding; a blank line has a <br>


def _own_text(node: LexborNode, block: LexborNode) -> str:
    if node.tag != "-text":
        return "\n" if node.tag == "br" else ""
    return node.text().replace("\n", "") if block.tag == "code" else node.text()


def _amount(text: str, units: dict[str, float]) -> float | None:
    found = re.search(rf"(\d{{1,9}}(?:[.,]\d+)?)\s*({'|'.join(units)})", text.lower())
    return float(found[1].replace(",", ".")) * units[found[2]] if found else None
