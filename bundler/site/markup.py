"""Markdown and code as HTML in which the author's text stays text."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from html import escape
from itertools import pairwise
from typing import Any
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from pygments import highlight as run_pygments
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from bundler.archive.problem import SOLUTION
from bundler.site.formulas import Formulas
from bundler.site.repairs import parse_as_meant

# Turns a relative address in notes into one that works on the site, or into "".
Resolver = Callable[[str], str]

_FORMATTER = HtmlFormatter(nowrap=True)
_LONGEST_HIGHLIGHTED = 200_000
_WEB = re.compile(r"(https?://|mailto:)", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n---\n", re.DOTALL)
_HEADING_TOKENS = 3  # its opening, its text and its closing


@dataclass
class _Notes:
    """What the rules that render tokens need."""

    formulas: Formulas
    link: Resolver
    image: Resolver
    anchors: dict[str, str] = field(default_factory=dict)  # each heading's slug, and where it leads


def highlight(code: str, language: str = "python") -> Markup:
    lexer = _lexer(language) if len(code) <= _LONGEST_HIGHLIGHTED else None
    return Markup(run_pygments(code, lexer, _FORMATTER) if lexer else escape(code))


def heading_id(fragment: str) -> str:
    """The prefix keeps a heading such as "Bundle" from taking an id that the page needs."""
    return f"notes-{_slug(fragment)}"


def markdown(text: str, title: str, link: Resolver, image: Resolver, solution: str = "") -> Markup:
    """Render notes for a page that has its own heading, `title`, and shows `solution` below."""
    parser = _parser()
    notes = _Notes(Formulas(_fenced(_FRONT_MATTER.sub("", text), solution)), link, image)
    tokens = parse_as_meant(parser, notes.formulas.text)
    _settle_formulas(tokens, notes.formulas)
    _name_headings(tokens, notes)
    if tokens and tokens[0].tag == "h1" and tokens[1].content.casefold() == title.casefold():
        _drop_heading(tokens, 0, notes, "content")
    _drop_solution(tokens, solution, notes)
    for token in tokens:
        if token.tag == "h1":
            token.tag = "h2"
    return Markup(parser.renderer.render(tokens, parser.options, {"notes": notes}))


def _settle_formulas(tokens: Sequence[Token], formulas: Formulas) -> None:
    """Draw those that stand in prose, and put the others back as they were written."""
    in_table = False
    for token in _with_children(tokens):
        if token.tag == "table":
            in_table = token.type == "table_open"
        if token.type == "text":
            token.type = "html_inline"
            token.content = formulas.as_html(token.content, in_table=in_table)
        else:
            token.content = formulas.as_written(token.content)


def _with_children(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()


def _name_headings(tokens: Sequence[Token], notes: _Notes) -> None:
    """Give each heading the slug that GitHub does, so that links written for it work here."""
    seen: Counter[str] = Counter()
    for opening, text in pairwise(tokens):
        if opening.type == "heading_open":
            slug = _slug(re.sub(r"\]\([^()]*\)", "", text.content))
            seen[slug] += 1
            if seen[slug] > 1:
                slug += f"-{seen[slug] - 1}"
            opening.attrs["id"] = notes.anchors[slug] = heading_id(slug)


def _slug(text: str) -> str:
    return re.sub(r"[^\w -]", "", text.strip().lower()).replace(" ", "-")


def _drop_heading(tokens: list[Token], index: int, notes: _Notes, successor: str) -> None:
    dropped = tokens[index].attrs["id"]
    notes.anchors |= {slug: successor for slug, id in notes.anchors.items() if id == dropped}
    del tokens[index : index + _HEADING_TOKENS]


def _fenced(text: str, solution: str) -> str:
    """Put back the fences of a solution that lost them in a paste."""
    code = solution.strip("\n")
    if "\n" not in code or "```" in text or "~~~" in text:
        return text
    return f"{text}\n".replace(f"\n{code}\n", f"\n```\n{code}\n```\n", 1)


def _drop_solution(tokens: list[Token], solution: str, notes: _Notes) -> None:
    """An imported write-up holds its solution. The heading goes too, if that is all it has."""

    def lines(code: str) -> list[str]:
        return [line.rstrip() for line in code.replace("\xa0", " ").strip().split("\n")]

    fences = (index for index, token in enumerate(tokens) if token.type == "fence")
    index = next((i for i in fences if lines(tokens[i].content) == lines(solution)), None)
    if index is None or not solution.strip():
        return
    is_first = index > 0 and tokens[index - 1].type == "heading_close"
    is_last = index + 1 == len(tokens) or tokens[index + 1].type in ("heading_open", "hr")
    if is_first and is_last:
        del tokens[index]
        _drop_heading(tokens, index - _HEADING_TOKENS, notes, SOLUTION)
    else:
        tokens[index].type = "html_block"
        tokens[index].content = f'<p>The code is <a href="#{SOLUTION}">{SOLUTION}</a>, below.</p>'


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
    parser.add_render_rule("link_open", _link)
    parser.add_render_rule("image", _image)
    parser.add_render_rule("table_open", lambda *_: '<div class="scroll"><table>\n')
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    return parser


def _link(_: object, tokens: Sequence[Token], index: int, __: object, env: Any) -> str:
    notes: _Notes = env["notes"]
    address = str(tokens[index].attrs["href"])
    if address.startswith("#"):
        anchor = notes.anchors.get(_slug(unquote(address[1:])))
        address = f"#{quote(anchor)}" if anchor else notes.link(address)
    elif not _WEB.match(address):
        address = notes.link(address)
    if address.startswith("data:"):  # only a resolver gives one
        name = unquote(str(tokens[index].attrs["href"])).rpartition("/")[2]
        return f'<a href="{escape(address)}" download="{escape(name)}">'
    return f'<a href="{escape(address)}">' if address else "<a>"


def _image(_: object, tokens: Sequence[Token], index: int, __: object, env: Any) -> str:
    """Show a local picture. One on the web becomes a link, for the site loads nothing from afar."""
    address = str(tokens[index].attrs["src"])
    label = escape(tokens[index].content or "picture")
    if _WEB.match(address):
        return f'<a href="{escape(address)}">{label}</a>'
    data = env["notes"].image(address)
    return f'<img src="{escape(data)}" alt="{label}">' if data else f"[{label}]"
