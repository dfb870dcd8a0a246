"""The files that ship with the tool, and an archive's overrides of them."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from bundler.base.diagnostics import Place, UserError
from bundler.base.files import read_text
from bundler.base.inputs import is_file

if TYPE_CHECKING:
    import jinja2

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the two folders inside the package; a checkout has them beside it.
_HOME = _PACKAGE / "packaged" if (_PACKAGE / "packaged").is_dir() else _PACKAGE.parent

TEMPLATES = _HOME / "templates"
LIBRARY = _HOME / "solutions" / "cplib"

UPDATE_LIBRARY = "cpkit's library has it: `cp init` in the archive brings cplib up to date"


def is_shipped(module: str, name: str = "") -> bool:
    """Tell whether an import that failed would work with cpkit's own copy of the library."""
    if module == LIBRARY.name and name:  # as in `from cplib import checking`
        module, name = f"{module}.{name}", ""
    package, _, stem = module.partition(".")
    if package != LIBRARY.name or not (path := LIBRARY / f"{stem}.py").is_file():
        return False
    definition = re.compile(rf"^(def |class )?{re.escape(name)}\b", re.MULTILINE)
    return not name or definition.search(read_text(path)) is not None


def template_path(name: str, overrides: Path | None) -> Path:
    """Return the archive's own copy of a template if it has one, else the packaged file."""
    return overrides / name if overrides and is_file(overrides / name) else TEMPLATES / name


def render(name: str, overrides: Path | None, /, **values: object) -> str:
    """Render a template. Values are escaped in `.html` and `.html.j2` templates only."""
    import jinja2

    try:
        return _environment(overrides).get_template(name).render(values)
    except jinja2.TemplateSyntaxError as error:
        place = Place(template_path(error.name or name, overrides), error.lineno)
        raise UserError.of("template", str(error.message), place=place) from None
    except jinja2.TemplateError as error:
        hint = f"this template is given: {', '.join(values)}"
        place = Place(template_path(name, overrides))
        raise UserError.of("template", str(error), hint, place) from None


@cache
def _environment(overrides: Path | None) -> "jinja2.Environment":
    import jinja2

    def load(name: str) -> tuple[str, None, Callable[[], bool]]:
        text = read_text(template_path(name, overrides))
        return text, None, lambda: read_text(template_path(name, overrides)) == text

    return jinja2.Environment(
        loader=jinja2.FunctionLoader(load),
        autoescape=jinja2.select_autoescape(["html", "html.j2"]),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
