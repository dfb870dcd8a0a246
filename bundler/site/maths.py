"""LaTeX to MathML Core, which browsers draw with no script and no font to download."""

import re
from html import escape

from math_core import LatexError, LatexToMathML

_CONVERTER = LatexToMathML(
    macros={"substack": r"\begin{subarray}{c}#1\end{subarray}"}, fancy_error=False
)
_LONGEST = 4000  # the converter recurses on the machine's stack
_ESCAPED = re.compile(r"\\.", re.DOTALL)
_ROW_SPACING = re.compile(r"(?<=\\\\)\*?\[ *-?[\d.]+ *(pt|e[mx]|[cm]m|in|mu|px) *\]")
_WITH_OWN_ROWS = re.compile(r"\\begin\{(\w+\*?)\}.*?\\end\{\1\}|\\substack\{[^{}]*\}", re.DOTALL)


def mathml(latex: str, display: bool) -> str:
    """Return a formula as HTML. One that cannot be drawn whole is shown as it was written."""
    has_comment = "%" in _ESCAPED.sub("", latex)  # TeX would draw $n % 2$ as n
    if len(latex) <= _LONGEST and not has_comment:
        try:
            return _CONVERTER.convert_with_local_state(_in_rows(latex), displaystyle=display)
        except LatexError:
            pass
    return f'<code class="latex">{escape(latex)}</code>'


def _in_rows(latex: str) -> str:
    r"""Give `\\` and `\tag` the environment that LaTeX needs for them, and web pages do not."""
    latex = re.sub(r"\\newline\b", r"\\\\", _ROW_SPACING.sub("", latex))
    latex = re.sub(r"\{equation(\*?)\}", r"{gather\1}", latex)  # the same, but with rows
    outside = _WITH_OWN_ROWS.sub("", latex)
    if r"\tag" in outside:
        return rf"\begin{{gather*}}{latex}\end{{gather*}}"
    return rf"\begin{{gathered}}{latex}\end{{gathered}}" if r"\\" in outside else latex
