"""A statement's markup as text, with its headings and its formulas in TeX, for `cp gen`."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

# The first of each pair is a formula's source; where there is one, the second only draws it.
_FORMULAS = (
    ("script[type^='math/tex']", "[class*=MathJax]"),
    ("annotation", ".katex-html, math > semantics > :not(annotation)"),
)
_AROUND = {
    "h1, h2, h3, h4, .section-title": ("\n\n## ", "\n\n"),
    "p, div, ul, ol": ("\n\n", "\n\n"),
    "li": ("\n- ", "\n"),
    "pre": ("\n```\n", "\n```\n"),
    "sup": ("^{", "}"),
    "sub": ("_{", "}"),
    "var, script, annotation": ("$", "$"),
    "code, .tex-font-style-tt": ("`", "`"),
}
_UNWANTED = "style, script:not([type^='math/tex']), .header, .sample-tests, table.sample, .btn"


def statement_text(node: LexborNode | None) -> str:
    page = LexborHTMLParser((node.html or "") if node else "")
    root = page.css_first(".lang-en") or page.body
    if not root:
        return ""
    drawn = [drawing for source, drawing in _FORMULAS if root.css_first(source)]
    for selector in (_UNWANTED, *drawn):
        for unwanted in reversed(root.css(selector)):
            unwanted.decompose()
    if root.css_first(".MathJax_Preview .MJXp-math"):  # drawn twice, and the source is lost
        for unwanted in reversed(root.css(".MathJax")):
            unwanted.decompose()
    marks = {found.mem_id: around for css, around in _AROUND.items() for found in root.css(css)}
    text = _text(root, marks)
    return re.sub(r"\n{3,}", "\n\n", re.sub(r" *\n *", "\n", text)).strip() + "\n"


def _text(root: LexborNode, marks: dict[int, tuple[str, str]]) -> str:
    """Only a <pre> keeps its line ends. A page may nest too deeply for recursion."""
    pieces: list[str] = []
    waiting: list[tuple[LexborNode | str, bool]] = [(root, False)]
    while waiting:
        node, is_block = waiting.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif node.tag == "-text":
            text = node.text_content or ""
            pieces.append(text if is_block else re.sub(r"\s+", " ", text))
        else:
            before, after = marks.get(node.mem_id, ("\n" * (node.tag == "br"), ""))
            parts: list[LexborNode | str] = [before, *node.iter(include_text=True), after]
            waiting += [(part, is_block or node.tag == "pre") for part in reversed(parts)]
    return "".join(pieces)
