"""The comment above a bundle, from `submission.py.j2`."""

import re
from collections.abc import Sequence

from bundler.base.diagnostics import Place, UserError
from bundler.base.resources import template_path
from bundler.program.request import Request
from bundler.program.templates import render_code
from bundler.program.text.parse import check_syntax
from bundler.program.text.source import Source

_ENCODING_LINE = re.compile(r"#.*?coding[:=]")
_TEMPLATE = "submission.py.j2"
_CODE = "\0"  # stands for the code in the rendered template
_HEADER_KEYS = ("problem", "title", "url", "author", "library_url")


def around_code(request: Request, notices: Sequence[str]) -> tuple[str, str]:
    """Render the template, and return its text above and below the code."""
    values = {key: _one_line(request.header.get(key, "")) for key in _HEADER_KEYS}
    credits = list(map(_one_line, notices))
    page = render_code(_TEMPLATE, request, code=_CODE, notices=credits, **values)
    above, found, below = f"\n{page}\n".partition(f"\n{_CODE}\n")
    if not found or _CODE in above + below:
        message = "the template must hold {{ code }} once, on a line of its own"
        raise UserError.of(
            "template", message, "see the packaged submission.py.j2", _place(request)
        )
    return f"{above}\n".lstrip(), below.strip()


def under_header(code: Source, request: Request, notices: Sequence[str]) -> Source:
    above, below = around_code(request, notices)
    # In the first two lines, a title such as "Decoding: part 2" would declare an encoding.
    if any(map(_ENCODING_LINE.match, (above + code.text).split("\n", 2)[:2])):
        above = "# coding: utf-8\n" + above
    whole = Source.join([Source.generated(above), code, Source.generated(below)])
    try:
        check_syntax(whole)
    except SyntaxError as error:
        message = f"with this template the bundle is not valid Python: {error.msg}"
        hint = "start each line of text with #"
        raise UserError.of("template", message, hint, _place(request)) from None
    return whole


def _place(request: Request) -> Place:
    return Place(template_path(_TEMPLATE, request.templates))


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())
