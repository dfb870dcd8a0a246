"""Rendering the bundle's templates. The results are cached, as edits seldom change them."""

import re

from bundler.base.files import read_text
from bundler.base.resources import render, template_path
from bundler.program.request import Request

_USES_ANOTHER = re.compile(r"\{%[-+]?\s*(include|import|from|extends)\b")


def render_code(name: str, request: Request, **values: object) -> str:
    """Render from the cache where possible, which spares the import of jinja2."""

    def rendered() -> str:
        return render(name, request.templates, **values)

    text = read_text(template_path(name, request.templates))
    if not request.cache or _USES_ANOTHER.search(text):
        return rendered()
    return request.cache.remember("rendered", (text, repr(values)), rendered)
