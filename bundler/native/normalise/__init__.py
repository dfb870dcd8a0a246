"""Normalise: a module in, a module of fewer forms out."""

import ast

from bundler.native.normalise import comprehensions, declarations, threads
from bundler.native.normalise.edits import Edits
from bundler.program.text.source import Source

_PASSES = (
    declarations.spell_out_star_imports,
    declarations.drop_annotations,
    declarations.name_defaults,
    comprehensions.fuse,
    threads.check_launchers,
)


def normalise(source: Source) -> ast.Module:
    """Return a new tree, whose nodes have the positions of the source's."""
    own = Source(source.text, source.origins)
    edits = Edits(own)
    for rewrite in _PASSES:
        rewrite(edits)
    return edits.applied()
