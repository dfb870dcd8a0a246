"""Calls that are sure to run one function, because its name never means another."""

import ast

from bundler.program.facts import Facts
from bundler.program.proofs.calls import Call
from bundler.program.text.nodes import Definition, Function, is_read, position

_METHOD_SWAPPERS = {"setattr", "__dict__", "__getattribute__", "__init_subclass__", "__class__"}
_PLAIN_CLASS_DECORATORS = ("dataclasses.dataclass", "functools.total_ordering")


def is_fixed(facts: Facts, call: Call) -> bool:
    """Tell whether a call is `f(x)` or `self.f(x)` of an undecorated `def f`, and of no other."""
    node, callee = call.node, call.callee
    if not (isinstance(node, ast.Call) and isinstance(callee, ast.FunctionDef)):
        return False
    if call.way != "direct" or callee.decorator_list or not keeps_its_name(facts, callee):
        return False
    if facts.calls.is_method(callee):
        first = [*callee.args.posonlyargs, *callee.args.args][:1]
        is_own = any(facts.calls.is_own_object(each, facts.parents[callee]) for each in first)
        return is_own and is_on_self(facts, node.func, callee)
    is_named = isinstance(node.func, ast.Name)
    return is_named and facts.bindings.key(node.func) == facts.bindings.key(callee)


def keeps_its_name(facts: Facts, function: ast.FunctionDef) -> bool:
    """Tell whether nothing else is given a function's name, nor overrides it if it is a method."""
    use = facts.scopes.use_of[function]
    others = [each.node for each in facts.scopes.uses_of(use.name, use.owner) if each.writes]
    others.remove(function)
    if use.owner.kind == "module" and use.name in facts.names.starred:
        others += (star for star in facts.names.stars if position(star) > position(function))
    if others or (use.scope is not use.owner and not use.is_global):
        return False
    return not (facts.calls.is_method(function) and _may_be_replaced(facts, function))


def _may_be_replaced(facts: Facts, method: ast.FunctionDef) -> bool:
    owner, name = facts.parents[method], facts.scopes.use_of[method].name
    if not isinstance(owner, ast.ClassDef) or owner.keywords or method.name.endswith("__"):
        return True
    wrappers = (getattr(each, "func", each) for each in owner.decorator_list)
    bases = (base for each in facts.nodes(ast.ClassDef) for base in each.bases)
    members = (use for use in facts.scopes.uses if use.owner.kind == "class" and use.writes)
    has_namesake = any(use.name == name and use.node is not method for use in members)
    return (
        any(facts.names.means(each) not in _PLAIN_CLASS_DECORATORS for each in wrappers)
        or any(n.attr == method.name and not is_read(n) for n in facts.nodes(ast.Attribute))
        or any(word in _METHOD_SWAPPERS for word, _ in facts.words())
        or (has_namesake and not all(map(facts.names.means, bases)))
    )


def is_on_self(facts: Facts, node: ast.expr, method: Function) -> bool:
    """Tell whether a node is `self.method`, in the method's class, with `self` never assigned."""
    if not (isinstance(node, ast.Attribute) and node.attr == getattr(method, "name", "")):
        return False
    use = facts.scopes.use_of.get(node.value)
    if use is None or not isinstance(caller := use.owner.node, Definition):
        return False
    first = [*caller.args.posonlyargs, *caller.args.args][:1]
    writes = [each.node for each in facts.scopes.uses_of(use.name, use.owner) if each.writes]
    return writes == first and facts.parents[caller] is facts.parents[method]
