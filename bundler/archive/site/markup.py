"""Markdown and code as HTML in which the author's text stays text."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight as run_pygments
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from bundler.archive.site.maths import mathml

# Turns a relative address in notes into one that works on the site, or into "".
Resolver = Callable[[str], str]

_FORMATTER = HtmlFormatter(nowrap=True)
_LONGEST_HIGHLIGHTED = 200_000
_WEB = re.compile(r"(https?://|mailto:)", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n---\n", re.DOTALL)


def highlight(code: str, language: str = "python") -> Markup:
    lexer = _lexer(language) if len(code) <= _LONGEST_HIGHLIGHTED else None
    return Markup(run_pygments(code, lexer, _FORMATTER) if lexer else escape(code))


def markdown(text: str, title: str, link: Resolver, image: Resolver) -> Markup:
    """Render notes for a page that has its own heading, `title`."""
    parser, resolvers = _parser(), {"link": link, "image": image}
    tokens = parser.parse(_FRONT_MATTER.sub("", text), resolvers)
    if tokens and tokens[0].tag == "h1" and tokens[1].content.casefold() == title.casefold():
        del tokens[:3]
    for token in tokens:
        if token.tag == "h1":
            token.tag = "h2"
    return Markup(parser.renderer.render(tokens, parser.options, resolvers))


@lru_cache(maxsize=64)
def _lexer(language: str) -> Lexer | None:
    try:
        return get_lexer_by_name(language, stripnl=False, ensurenl=False)
    except ClassNotFound:
        return None


@cache
def _parser() -> MarkdownIt:
    options = {"html": False, "highlight": lambda code, language, _: str(highlight(code, language))}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.use(
        dollarmath_plugin,
        allow_space=False,  # these two leave "$5 and $6" as money, as Pandoc does
        allow_digits=False,
        allow_labels=False,
        double_inline=True,
    )
    for kind in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(kind, _maths)
    parser.add_render_rule("link_open", _link)
    parser.add_render_rule("image", _image)
    parser.add_render_rule("table_open", lambda *_: '<div class="scroll"><table>\n')
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    return parser


def _maths(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    display = tokens[index].type != "math_inline"
    formula = mathml(tokens[index].content.strip(), display)
    return f'<span class="scroll">{formula}</span>' if display else formula


def _link(_: object, tokens: Sequence[Token], index: int, __: object, resolvers: Any) -> str:
    address = str(tokens[index].attrs["href"])
    if not _WEB.match(address):
        address = resolvers["link"](address)
    return f'<a href="{escape(address)}">' if address else "<a>"


def _image(_: object, tokens: Sequence[Token], index: int, __: object, resolvers: Any) -> str:
    """Show a local picture. One on the web becomes a link, for the site loads nothing from afar."""
    address = str(tokens[index].attrs["src"])
    label = escape(tokens[index].content or "picture")
    if _WEB.match(address):
        return f'<a href="{escape(address)}">{label}</a>'
    data = resolvers["image"](address)
    return f'<img src="{escape(data)}" alt="{label}">' if data else f"[{label}]"
