"""`**kwargs` that is only asked for fixed names, as keyword-only parameters."""

import ast

from bundler.native.normalise.edits import Edits


def name_keywords(edits: Edits) -> None:
    """`kwargs.pop("sep", " ")` becomes `" " if sep is ... else sep`, with `sep=...` added."""
    for function in edits.tree.nodes(ast.FunctionDef):
        if not (lookups := _lookups(edits, function)):
            continue
        signature = function.args
        for name, (call, default) in lookups.items():
            is_absent = ast.Compare(ast.Name(name, ast.Load()), [ast.Is()], [ast.Constant(...)])
            edits.replace(call, ast.IfExp(is_absent, default, ast.Name(name, ast.Load())))
            signature.kwonlyargs.append(ast.arg(name))
            signature.kw_defaults.append(ast.Constant(...))
        signature.kwarg = None
        _rename_locals(edits, function, set(lookups))


def _lookups(edits: Edits, function: ast.FunctionDef) -> dict[str, tuple[ast.Call, ast.expr]]:
    """Return nothing unless each use of the dict runs at most once, and asks for its own name."""
    scopes, found = edits.tree.scopes, {}
    if not (keywords := function.args.kwarg):
        return {}
    scope = scopes.use_of[keywords].owner
    for use in scopes.uses_of(keywords.arg, scope):
        if use.node is keywords:
            continue
        is_repeated = use.scope is not scope or edits.is_in_loop(use.node)
        match call := scopes.parents[scopes.parents[use.node]]:
            case ast.Call(
                ast.Attribute(owner, "pop" | "get"), [ast.Constant(str(name)), default], []
            ) if owner is use.node and name.isidentifier() and name not in found:
                is_plain = isinstance(default, ast.Constant) or edits.names.means(default)
                if is_plain and not is_repeated and not _is_taken(edits, function, name):
                    found[name] = call, default
                    continue
        return {}
    return found


def _is_taken(edits: Edits, function: ast.FunctionDef, name: str) -> bool:
    """Only a variable that the function assigns can be renamed to make way for a parameter."""
    scopes = edits.tree.scopes
    uses = (scopes.use_of.get(node) for node in ast.walk(function))
    return any(
        use
        and use.name == name
        and (use.owner.node is not function or not isinstance(use.node, ast.Name))
        for use in uses
    )


def _rename_locals(edits: Edits, function: ast.FunctionDef, names: set[str]) -> None:
    scopes = edits.tree.scopes
    scope = scopes.scope_of[function.body[0]]
    for name in sorted(names):
        uses = scopes.uses_of(name, scope)
        new = edits.fresh_name(name) if uses else name
        for use in uses:
            assert isinstance(use.node, ast.Name)
            edits.replace(use.node, ast.Name(new, use.node.ctx))
