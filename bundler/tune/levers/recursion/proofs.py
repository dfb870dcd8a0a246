"""What must hold before a recursive function may be rewritten. Each check raises Unsupported."""

import ast
from collections.abc import Iterator, Sequence

from bundler.program.estimates.recursion import Cycle, Mention, is_generator, own_class
from bundler.program.facts import Facts
from bundler.program.proofs.hazards import Hazard
from bundler.program.proofs.names import is_under
from bundler.program.text.nodes import Function, is_read, position, subtrees
from bundler.program.tree import Obstacle
from bundler.tune.lever import Rewrite
from bundler.tune.levers.recursion.unsupported import Unsupported

_CATCHING = ("RecursionError", "RuntimeError", "Exception", "BaseException")
_METHOD_SWAPPERS = {"setattr", "__dict__", "__getattribute__", "__init_subclass__", "__class__"}
_PLAIN_CLASS_DECORATORS = ("dataclasses.dataclass", "functools.total_ordering")
_PLAIN_FUNCTION = "make it a plain function that takes the object as an argument"
_DO_WITHOUT = "do without that"


def catcher(rewrite: Rewrite, cycle: Cycle) -> Obstacle | None:
    """Find where the program may catch a cycle's RecursionError, and so may count on it."""
    advice = "catch only the errors that you expect there, such as EOFError"
    for facts in rewrite.modules:
        for node in facts.names.possible_uses("builtins.RecursionError"):
            is_raised = any(isinstance(n, ast.Raise) for n in facts.scopes.ancestors(node))
            if not is_raised:
                return Obstacle(facts.source.place(node), "may catch RecursionError", advice)
    facts = rewrite.facts
    recursive = [mention.node for mention in cycle.mentions]
    for handler, body in _catch_alls(facts):
        if facts.calls.reaches(facts.calls.mentioned_in(body), recursive):
            return Obstacle(facts.source.place(handler), "may catch RecursionError", advice)
    return None


def _catch_alls(facts: Facts) -> Iterator[tuple[ast.AST, list[ast.stmt]]]:
    def catches(kinds: Sequence[ast.expr]) -> bool:
        return any(facts.names.is_builtin(node, *_CATCHING) for node in subtrees(kinds))

    for block in facts.nodes_named("Try", "TryStar"):
        for handler in block.handlers:
            passes_on = isinstance(last := handler.body[-1], ast.Raise) and last.exc is None
            if not passes_on and (handler.type is None or catches([handler.type])):
                yield handler, block.body
    for call in facts.names.calls("contextlib.suppress"):
        block = facts.parents[facts.parents[call]]
        if isinstance(block, ast.With) and catches(call.args):
            yield call, block.body


def observer(rewrite: Rewrite) -> Obstacle | None:
    """Find what could see a function's variables and frames, or when their values are freed."""
    for hazard in Hazard.REFLECTION, Hazard.UNKNOWN_CODE:
        if obstacle := rewrite.hazards.get(hazard):
            return obstacle._replace(advice=_DO_WITHOUT)
    for facts in rewrite.modules:
        found = [(node, f"uses {word}") for word, node in facts.words() if word == "__del__"]
        found += [(n, f"uses {p}") for n, p in facts.names.imported if is_under(p, "weakref")]
        blocks = [*facts.nodes(ast.With), *(n for n in facts.nodes(ast.Try) if n.finalbody)]
        for pause in subtrees(blocks).intersection(facts.nodes(ast.Yield, ast.YieldFrom)):
            if not getattr(facts.calls.runner[pause], "decorator_list", None):  # a context manager
                found.append((pause, "suspends a generator that cleans up when it is freed"))
        if found:
            node, reason = min(found, key=lambda each: position(each[0]))
            return facts.obstacle(node, reason)._replace(advice=_DO_WITHOUT)
    return None


def plain_function(facts: Facts, function: Function) -> ast.FunctionDef:
    """Check that it runs when it is called, and that its name never means another."""
    if isinstance(function, ast.Lambda):
        raise Unsupported(function, "recurses in a lambda", "write it with def, and call it there")
    if not isinstance(function, ast.FunctionDef) or is_generator(facts, function):
        reason = "is a generator or a coroutine"
        raise Unsupported(function, reason, "have a plain function append the values to a list")
    use = facts.scopes.use_of[function]
    others = [each.node for each in facts.scopes.uses_of(use.name, use.owner) if each.writes]
    others.remove(function)
    if use.owner.kind == "module" and use.name in facts.names.starred:
        others += (star for star in facts.names.stars if position(star) > position(function))
    if others or (use.scope is not use.owner and not use.is_global):
        reason = f"may give the name {function.name} to something else"
        raise Unsupported([*others, function][0], reason, "give the function a name of its own")
    for read in facts.calls.reads_of(function):
        match facts.parents[read]:
            case ast.Attribute(attr=name) as node if name.endswith("__") and name != "__name__":
                raise Unsupported(node, f"uses {function.name}.{name}", _DO_WITHOUT)
    return function


def fixed_method(rewrite: Rewrite, method: ast.FunctionDef) -> None:
    """Check that `self.method` can only be this one."""
    facts = rewrite.facts
    owner = facts.parents[method]
    if not isinstance(owner, ast.ClassDef) or method.name.endswith("__"):
        raise Unsupported(method, "recurses through a special method", _PLAIN_FUNCTION)
    classes = facts.nodes(ast.ClassDef)
    wrappers = [getattr(each, "func", each) for each in owner.decorator_list]
    risks: list[ast.AST] = [*owner.keywords]
    risks += (each for each in wrappers if facts.names.means(each) not in _PLAIN_CLASS_DECORATORS)
    risks += (n for n in facts.nodes(ast.Attribute) if n.attr == method.name and not is_read(n))
    risks += (node for word, node in facts.words() if word in _METHOD_SWAPPERS)
    bases = [base for each in classes for base in each.bases]
    if rewrite.libraries:
        risks += bases
    if not all(map(facts.names.means, bases)):
        uses = (use for use in facts.scopes.uses if use.owner.kind == "class" and use.writes)
        risks += (
            use.node
            for use in uses
            if use.name == facts.scopes.use_of[method].name and use.node is not method
        )
    if risks:
        raise Unsupported(risks[0], f"may replace the method {method.name}", _PLAIN_FUNCTION)


def direct_call(facts: Facts, mention: Mention) -> ast.Call:
    """Check that a mention is a call of the very function that it names."""
    node, call = mention.node, facts.call_of(mention.node)
    if call is None:
        advice = "call it yourself, in a loop or a comprehension"
        raise Unsupported(node, "hands the function on without calling it", advice)
    is_method = facts.calls.is_method(mention.callee)
    if is_method and not is_on_self(facts, node, mention.callee):
        raise Unsupported(node, "calls a method that is not sure to be its own", _PLAIN_FUNCTION)
    between = facts.scopes.scope_of[call].chain()
    if next(scope for scope in between if scope.kind != "comprehension").node is not mention.caller:
        raise Unsupported(call, "recurses in the body of a class")
    editable(facts, call)
    return call


def is_on_self(facts: Facts, node: ast.expr, method: Function) -> bool:
    """Tell whether a node is `self.method`, written in the method's own class."""
    return isinstance(node, ast.Attribute) and own_class(facts, node.value) is facts.parents[method]


def editable(facts: Facts, call: ast.Call) -> None:
    """`f"{f(x)=}"` prints its own text, and before 3.12 a long f-string misplaces its parts."""
    for outer in facts.scopes.ancestors(call) if call in facts.in_fstrings else ():
        match outer:
            case ast.FormattedValue(value):
                after = facts.source.text[facts.source.span(value)[1] :]
                is_unsure = after.lstrip(" )").startswith("=")
            case ast.JoinedStr():
                is_unsure = outer.lineno != outer.end_lineno
            case _:
                is_unsure = type(outer).__name__ == "Interpolation"
        if is_unsure:
            raise Unsupported(call, "recurses inside an f-string that cannot be edited")


def same_order(rewrite: Rewrite, calls: Sequence[ast.Call]) -> None:
    """Before 3.8 a dict comprehension evaluates each value before its key."""
    if (rewrite.target.runtime.level or (3, 8)) < (3, 8):
        inside = subtrees(rewrite.facts.nodes(ast.DictComp))
        for call in filter(inside.__contains__, calls):
            raise Unsupported(call, "recurses in a dict comprehension", "write that as a loop")


def same_exceptions(facts: Facts, calls: Sequence[ast.Call]) -> None:
    """Check that nothing tells how an exception travels once the callers wait in a list."""
    around = {outer for call in calls for outer in facts.scopes.ancestors(call)}
    if any(isinstance(outer, ast.GeneratorExp) for outer in around):
        # It would leave a generator expression as a RuntimeError, and leaves a loop as it is.
        risks = facts.names.possible_uses("builtins.StopIteration")
        if facts.calls.reaches([*facts.calls.handed_on(), *facts.calls.implicit], calls):
            # As in `map(f, xs)`, which would take it for the end of the items.
            risks += (call for call in facts.names.calls("builtins.next") if len(call.args) == 1)
        if risks:
            reason = "may raise or catch StopIteration, beside recursion in a generator expression"
            raise Unsupported(risks[0], reason, "make that a list comprehension")
    if any(isinstance(outer, ast.Try | ast.With) for outer in around):
        handled = subtrees(facts.nodes(ast.ExceptHandler))
        for statement in facts.nodes(ast.Raise):
            if statement.exc is None and statement not in handled:
                reason = "raises again an exception that its caller is handling"
                raise Unsupported(statement, reason, "name the exception there")
