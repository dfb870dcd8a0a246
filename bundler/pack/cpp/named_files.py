"""`input_file` and `output_file`, which take the place of the standard streams."""

import os

from bundler.native.emit.text import quoted
from bundler.pack.assembled import Assembled
from bundler.program.request import Request
from bundler.program.text.source import Source


def with_named_files(translated: Assembled, request: Request) -> Assembled:
    target = request.target
    files = (target.input_file, "rb", "stdin"), (target.output_file, "wb", "stdout")
    lines = [
        f'FILE* named_{stream} = freopen({quoted(os.fsencode(name))}, "{mode}", {stream});'
        for name, mode, stream in files
        if name
    ]
    if not lines:
        return translated
    opening = "\n".join(["", "// The judge's files. These are opened before main runs.", *lines])
    return translated._replace(main=Source.join([translated.main, Source.generated(opening)]))
