r"""Finding the formulas in notes.

They are set aside before Markdown is parsed, which would take a `|` in one for the end of a cell,
a line that starts with `-` for a list, and `\(` for an escaped bracket.
"""

import re
from html import escape
from typing import NamedTuple

from bundler.site.maths import mathml

_IN_PARAGRAPH = r"(?:(?!\n[ \t>]*\n).)"
_FORMULA = re.compile(
    rf"""
    # Passed over: a fenced block, a code span, an address, an escaped character.
      ^[ \t>]*(?:[-*+][ ]|\d+[.)][ ])?(?P<fence>`{{3,}}(?=[^`\n]*$)|~{{3,}})
      .*?(?:^[ \t>]*(?P=fence)|\Z)
    | (?<!`)(?P<ticks>`++){_IN_PARAGRAPH}+?(?<!`)(?P=ticks)(?!`)
    | \]\([^\s()]*\) | <https?://[^\s<>]*> | \\[\\$`]
    # Codeforces writes three dollars for one.
    | \${{6}}(?P<display6>{_IN_PARAGRAPH}+?)\${{6}}
    | \${{3}}(?P<inline3>{_IN_PARAGRAPH}+?)\${{3}}
    | \$\$(?P<display2>{_IN_PARAGRAPH}+?)\$\$
    # As in Pandoc, "$5 and $6" is money.
    | (?<!\d)\$(?!\s)
      (?P<inline1>(?:\\text\{{[^{{}}\n]*\}}|\\.|(?![$\\`]){_IN_PARAGRAPH})++)(?<!\s)\$(?!\d)
    | \\\((?P<inline>(?:\\\\|(?!\\[()]){_IN_PARAGRAPH})++)\\\)
    # a\[i\] and \[1\] are Markdown's own escapes.
    | (?<![\w\]])\\\[(?!\d+\\\]|\w{{3,}}\\\])
      (?P<display>(?:\\\\|(?!\\[\[\]]){_IN_PARAGRAPH})++)\\\]
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_MARK = re.compile("\ue000(\\d+)\ue001")  # characters for private use


class _Formula(NamedTuple):
    written: str
    latex: str
    is_display: bool


class Formulas:
    """`text` is the notes with a mark in place of each formula."""

    def __init__(self, notes: str) -> None:
        self._found: list[_Formula] = []
        self.text = _FORMULA.sub(self._set_aside, notes.replace("\ue000", "\ufffd"))

    def as_written(self, text: str) -> str:
        return _MARK.sub(lambda mark: self._at(mark).written, text)

    def as_html(self, text: str, *, in_table: bool) -> str:
        def drawn(mark: re.Match[str]) -> str:
            _, latex, is_display = self._at(mark)
            if not latex:
                return escape(self._at(mark).written)
            if in_table and not re.search(r"(?<!\\)\|", latex):
                latex = latex.replace("\\|", "|")  # escaped, as GitHub needs in a table
            html = mathml(latex, is_display)
            return f'<span class="scroll">{html}</span>' if is_display else html

        return _MARK.sub(drawn, escape(text))

    def _set_aside(self, found: re.Match[str]) -> str:
        kind = found.lastgroup or ""
        if not kind.startswith(("inline", "display")):
            return found[0]
        latex = found[kind]
        if "\n" in latex and _is_in_quote(found):
            latex = re.sub(r"\n[ \t]*(> ?)+", "\n", latex)
        self._found.append(_Formula(found[0], latex.strip(), kind.startswith("display")))
        return f"\ue000{len(self._found) - 1}\ue001"

    def _at(self, mark: re.Match[str]) -> _Formula:
        number = int(mark[1][:9])  # the notes can spell a mark with entities
        return self._found[number] if number < len(self._found) else _Formula("", "", False)


def _is_in_quote(found: re.Match[str]) -> bool:
    line_start = found.string.rfind("\n", 0, found.start()) + 1
    return found.string[line_start : found.start()].lstrip().startswith(">")
