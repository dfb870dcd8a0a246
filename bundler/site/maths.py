"""LaTeX to MathML, which browsers draw with no script and no font to download."""

import re
from functools import lru_cache
from html import escape, unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

# The converter passes \href, \style and the text of \text through as they are, so its tree is
# written out here, with nothing but what lays a formula out.
_TAGS = re.compile(
    "math|menclose|mfrac|mi|mn|mo|mover|mpadded|mphantom|mroot|mrow|mspace|msqrt|mstyle|msub"
    "|msubsup|msup|mtable|mtd|mtext|mtr|munder|munderover"
)
_ATTRIBUTES = re.compile(
    "accent|accentunder|columnalign|display|displaystyle|fence|form|largeop|linethickness|lspace"
    "|mathcolor|mathvariant|maxsize|minsize|movablelimits|notation|rspace|scriptlevel|stretchy|width"
)
_ALIGNED = re.compile(r"(\\(?:begin|end))\{aligned\}")  # the converter knows it as align*
_ROW_SPACING = re.compile(r"(?<=\\\\)\[[\d.]+[a-z]{2}\]")  # it would show the [2pt] of \\[2pt]
_TEXT = re.compile(r"\\(?:text[a-z]*|[hm]box)\s*\{(?:\\.|[^\\{}])*\}")
_LONGEST = 10_000


@lru_cache(maxsize=4096)
def mathml(latex: str, display: bool) -> str:
    """Return a formula as HTML. One that cannot be converted is shown as it was written."""
    source = _ALIGNED.sub(r"\1{align*}", latex)
    source = _TEXT.sub(_with_entities, _ROW_SPACING.sub("", source))
    if len(source) <= _LONGEST and not re.search(r"\\(def|(re)?newcommand)\b", source):
        try:
            return _write(convert_to_element(source, display="block" if display else "inline"))
        except Exception:  # the converter's errors have no common base
            pass
    return f'<code class="latex">{escape(latex)}</code>'


def _with_entities(text: re.Match[str]) -> str:
    r"""The converter keeps the backslash of \text{a\_b}, and stops at that of \text{\}}."""
    return re.sub(r"\\([_$%&#{}])", lambda escaped: f"&#x{ord(escaped[1]):X};", text[0])


def _write(element: Element) -> str:
    tag = element.tag if _TAGS.fullmatch(element.tag) else "mrow"
    attributes = {k: v for k, v in element.attrib.items() if _ATTRIBUTES.fullmatch(k)}
    text = re.sub(r"&#x\w+;", lambda entity: unescape(entity[0]), element.text or "")
    if tag in ("mi", "mo") and len(text) > 1 and text.isalpha() and text != "mod":
        tag = "mo"  # a function's name, which would otherwise run into its neighbours: nlogn
        attributes |= {"lspace": "0.17em", "rspace": "0.17em"}
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{written}>{escape(text)}{''.join(map(_write, element))}</{tag}>"
