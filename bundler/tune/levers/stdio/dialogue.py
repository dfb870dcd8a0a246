"""Whether `input()` may ever find output to flush."""

import ast

from bundler.program.facts import Facts
from bundler.program.proofs.names import is_under
from bundler.program.text.nodes import subtrees

# Nothing in these prints, apart from `sys.stdout` and what counts as a hazard.
_SILENT_MODULES = (
    "__future__", "array", "bisect", "collections", "functools", "heapq", "itertools", "math",
    "operator", "random", "string", "sys", "typing",
)  # fmt: skip
_PRINTERS = ("builtins.print", "builtins.copyright", "builtins.credits", "builtins.license")
_RUN_AT_ONCE = (ast.Module, ast.ListComp, ast.SetComp, ast.DictComp)


def may_converse(facts: Facts) -> bool:
    """Tell whether a program without hazards may read after it has written. "No" is a proof.

    It is "no" if the top level itself does all the reading, above any code that can write.
    """
    names, scopes = facts.names, facts.scopes
    reads = names.possible_uses("builtins.input")
    for read in reads:
        runs_in_place = all(isinstance(s.node, _RUN_AT_ONCE) for s in scopes.scope_of[read].chain())
        if not (runs_in_place and isinstance(read, ast.Name) and facts.call_of(read)):
            return True
    last = max((facts.body.index(scopes.use_of[read].statement) for read in reads), default=-1)
    writers: list[ast.AST] = [*names.possible_uses(*_PRINTERS)]
    writers += (node for node, path in names.imported if is_under(path, "sys.stdout"))
    imports = names.imports | names.stars
    writers += (alias for alias, path in imports.items() if not is_under(path, *_SILENT_MODULES))
    return not subtrees(facts.body[: last + 1]).isdisjoint(writers)
