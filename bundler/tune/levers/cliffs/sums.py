"""`sum(x for ...)` as a function with a plain loop. PyPy's compiler does little for a generator."""

import ast

from bundler.program.facts import Facts
from bundler.program.proofs.hazards import UNSEEN_WRITES
from bundler.program.text.nodes import is_read, position, subtrees
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.cliffs.editing import as_value, line_before


def apply(rewrite: Rewrite) -> None:
    facts, count = rewrite.facts, 0
    done: set[ast.AST] = set()
    for terms in facts.nodes(ast.GeneratorExp):
        match call := facts.parents[terms]:
            case ast.Call(ast.Name() as function, [_], []) if facts.names.is_builtin(
                function, "sum"
            ):
                if terms in done or not (_pays(facts, terms) and rewrite.can_edit(call)):
                    continue
                if (variables := _outer_variables(facts, terms)) is not None:
                    _add_function(rewrite, call, terms, variables)
                    done |= subtrees([terms])
                    count += 1
    rewrite.report("sum() of a generator is a loop", count)


LEVER = Lever("sums", apply, UNSEEN_WRITES, runtimes=("pypy",))


def _pays(facts: Facts, terms: ast.GeneratorExp) -> bool:
    """Leave out one pass over a list, which takes less time than reading the list did."""
    first, *others = terms.generators
    is_counted = facts.estimated.kinds.of(first.iter) == "range"
    is_long = facts.estimated.loops.around(terms.elt) is terms
    return facts.calls.repeats(terms) or (is_long and (is_counted or bool(others)))


def _outer_variables(facts: Facts, terms: ast.GeneratorExp) -> list[str] | None:
    """Return the locals to pass to the function, or None if it might give another result."""
    scopes, types = facts.scopes, facts.types
    inside = subtrees([terms.elt, *terms.generators]) - subtrees([terms.generators[0].iter])
    # Floats are out, since CPython 3.12 rounds their sum more carefully than `+` does.
    if not (types.is_int(terms.elt) and types.is_inert([terms.elt, *terms.generators])):
        return None
    if any(isinstance(n, ast.NamedExpr) or getattr(n, "is_async", 0) for n in inside):
        return None
    names = sorted((n for n in inside if isinstance(n, ast.Name) and is_read(n)), key=position)
    outer = set(scopes.scope_of[terms].chain()) - {scopes.module}
    passed = [name for name in names if scopes.use_of[name].owner in outer]
    is_mangled = any(name.id != scopes.use_of[name].name for name in names)
    if is_mangled or not all(facts.bindings.is_bound(name) for name in passed):
        return None
    return list(dict.fromkeys(name.id for name in passed))


def _add_function(
    rewrite: Rewrite, call: ast.Call, terms: ast.GeneratorExp, variables: list[str]
) -> None:
    source = rewrite.facts.source
    name = rewrite.names.new("sum_of_terms")
    values, total = map(rewrite.names.of_helper, ("summed", "total"))
    headings = []
    for clause in terms.generators:
        items = values if clause is terms.generators[0] else as_value(source, clause.iter)
        headings.append(f"for {as_value(source, clause.target)} in {items}:")
        headings += (f"if {as_value(source, test)}:" for test in clause.ifs)
    loop = [*headings, f"{total} += {as_value(source, terms.elt)}"]
    body = [f"{total} = 0", *("    " * depth + line for depth, line in enumerate(loop))]
    heading = f"def {name}({', '.join([values, *variables])}):"
    text = "\n    ".join([heading, *body, f"return {total}"])
    statement = rewrite.facts.scopes.use_of[call.func].statement
    origins = [source.place(call)] * (text.count("\n") + 1) + [source.place(statement)]
    rewrite.edits.append(line_before(source, statement, text)._replace(origins=origins))
    arguments = [as_value(source, terms.generators[0].iter), *variables]
    rewrite.replace(call, f"{name}({', '.join(arguments)})")
