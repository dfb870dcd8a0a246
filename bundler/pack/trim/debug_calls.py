"""Leave out each `debug(...)` that is a statement, and keep what its arguments do.

debug(i, "left", top=stack.pop())     becomes     stack.pop()
"""

import ast
from collections.abc import Iterator

from bundler.pack.scan.program import Module, Program
from bundler.pack.scan.resolver import Resolver
from bundler.program.text.edits import remove_statements
from bundler.program.text.nodes import Definition, is_read
from bundler.program.text.source import Edit

_DEBUG = "cplib.debug.debug"
_MODULE, _, _NAME = _DEBUG.rpartition(".")
_CONVERSIONS = ("__str__", "__repr__", "__format__")
_READING_BUILTINS = frozenset(
    f"builtins.{name}" for name in ("format", "len", "list", "map", "repr", "str", "tuple", "type")
)
_READING_METHODS = ("format", "items", "join", "keys", "values")
_REDIRECTIONS = ("dup2", "redirect_stderr")


def without_debug_calls(program: Program) -> Program:
    names = Resolver(program.modules)
    if not (_only_writes_to_stderr(program, names) and _converts_quietly(program, names)):
        return program
    return program.with_modules(m.edited(_edits(m, names)) for m in program.modules.values())


def _converts_quietly(program: Program, names: Resolver) -> bool:
    """Rule out a `__repr__` that changes something, since `debug` calls it."""
    return all(
        _only_formats(use.node, module, names)
        if isinstance(use.node, Definition)
        else _is_alias(use.node, module)
        for module in program.modules.values()
        for use in module.scopes.uses
        if use.name in _CONVERSIONS and use.writes
    )


def _is_alias(target: ast.AST, module: Module) -> bool:
    """Recognise `__repr__ = __str__`."""
    match module.scopes.parents[target]:
        case ast.Assign(_, ast.Name(name)):
            return name in _CONVERSIONS
    return False


def _only_writes_to_stderr(program: Program, names: Resolver) -> bool:
    """The library is the user's to edit, and stderr may have been joined to stdout."""
    if not (library := program.modules.get(_MODULE)):
        return False
    for module in program.modules.values():
        for node in module.nodes(ast.Attribute):
            if node.attr in (_NAME, "stderr", "print", *_CONVERSIONS) and not is_read(node):
                return False
        if any(word in _REDIRECTIONS for word, _ in module.facts.words()):
            return False
    match [use.node for use in library.scopes.uses_of(_NAME) if use.writes]:
        case [ast.FunctionDef(args=ast.arguments([], [], ast.arg(), [], _, ast.arg())) as function]:
            return _only_formats(function, library, names)
    return False


def _only_formats(function: Definition, module: Module, names: Resolver) -> bool:
    """Tell a function that does no more than make text, and perhaps print it on stderr."""
    for node in ast.walk(function):
        match node:
            case ast.Global() | ast.Nonlocal() | ast.Raise() | ast.Assert():
                return False
            case ast.Attribute() | ast.Subscript() if not is_read(node):
                return False
            case ast.Call(ast.Attribute(attr=method)) if method in _READING_METHODS:
                pass
            case ast.Call(called, _, keywords) if names.dotted(module, called) == "builtins.print":
                files = [names.dotted(module, k.value) for k in keywords if k.arg == "file"]
                if files != ["sys.stderr"]:
                    return False
            case ast.Call(called) if names.dotted(module, called) not in _READING_BUILTINS:
                return False
    return not function.decorator_list


def _edits(module: Module, names: Resolver) -> Iterator[Edit]:
    removed = []
    for statement in module.nodes(ast.Expr):
        call = statement.value
        if isinstance(call, ast.Call) and names.dotted(module, call.func) == _DEBUG:
            if effects := _effects(call, module):
                yield module.source.replace(statement, "; ".join(effects))
            else:
                removed.append(statement)
    yield from remove_statements(module.source, removed)


def _effects(call: ast.Call, module: Module) -> list[str]:
    """Spell, in Python's order, each argument that may change something or fail."""

    def spelt(node: ast.expr) -> str:
        text = module.source.segment(node)
        is_plain = isinstance(node, ast.Name | ast.Attribute | ast.Call | ast.Subscript)
        return text if is_plain and "\n" not in text else f"({text})"

    effects = []
    for node in (*call.args, *(k.value if k.arg else k for k in call.keywords)):
        if isinstance(node, ast.Starred):
            effects.append(f"[*{spelt(node.value)}]")
        elif isinstance(node, ast.keyword):
            effects.append(f"{{**{spelt(node.value)}}}")
        elif not _is_quiet(node, module):
            effects.append(spelt(node))
    return effects


def _is_quiet(node: ast.expr, module: Module) -> bool:
    """Not `a[i]`, which may fail, or add a key to a defaultdict."""
    match node:
        case ast.Name():
            use = module.scopes.use_of[node]
            return module.facts.bindings.is_always_bound(use.name, use.owner)
        case ast.Tuple(parts) | ast.List(parts) | ast.JoinedStr(parts):
            return all(_is_quiet(part, module) for part in parts)
        case ast.FormattedValue(value, _, None):
            return _is_quiet(value, module)
    return isinstance(node, ast.Constant)
