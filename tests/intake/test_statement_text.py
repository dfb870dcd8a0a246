"""A saved page's statement as text for `cp gen`."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from bundler.generate.statement.reader import read_statement
from bundler.intake.web.statement_text import statement_text

TEX = r"1 \le n \le 10^5"


@pytest.mark.parametrize(
    "formula",
    [
        f"$$${TEX}$$$",
        f"<var>{TEX}</var>",
        '<span class="tex-span">1 ≤ <i>n</i> ≤ 10<sup>5</sup></span>',
        f'<span class="MathJax">1≤n≤105</span><script type="math/tex">{TEX}</script>',
        f"<math><semantics><mrow>1≤n≤105</mrow><annotation>{TEX}</annotation></semantics></math>"
        '<span class="katex-html">1≤n≤105</span>',
    ],
)
def test_each_formula_is_taken_once(formula):
    page = LexborHTMLParser(f"<h2>Input</h2><p>One\n integer ({formula}).</p><h2>Output</h2>")
    found = read_statement(statement_text(page.body)).relations
    assert [(left.code, right.code) for left, _, right in found] == [("1", "n"), ("n", "100000")]
