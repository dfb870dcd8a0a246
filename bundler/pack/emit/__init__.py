"""Emit: the header, the importer for the modules strategy, and formatting."""

from dataclasses import replace

from bundler.pack.assembled import Assembled
from bundler.pack.emit.format import formatted
from bundler.pack.emit.header import under_header
from bundler.pack.emit.importer import with_importer
from bundler.pack.emit.notices import notices
from bundler.pack.emit.site_builtins import with_exit
from bundler.program.request import Request


def emit(assembled: Assembled, request: Request) -> Assembled:
    """Make `main` the Python file that the judge gets."""
    judge = request.target.judge
    code = with_exit(assembled.main, judge)
    libraries = tuple(replace(m, source=with_exit(m.source, judge)) for m in assembled.libraries)
    if libraries:
        code = with_importer(code, libraries, request.templates)
        assembled = assembled._replace(added_code=(*assembled.added_code, "the importer"))
    code = under_header(code, request, notices(assembled))
    code = formatted(code, assembled.linked.observed.docstrings, request.cache)
    return assembled._replace(main=code, libraries=libraries)
