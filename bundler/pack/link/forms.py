"""Find the top-level statements whose form shows that they only bind names, and cannot fail.

These are definitions, constants and literal tables. A loop, a branch, a call of the program's own
code or any other form may have an effect, and so stays in the bundle.
"""

import ast
import operator
from contextlib import suppress
from enum import Enum
from math import inf
from typing import Any

from bundler.pack.link.graph import External, Graph, Part, Variable
from bundler.pack.link.merge import is_deleted
from bundler.pack.scan.path_values import Paths
from bundler.program import stdlib
from bundler.program.proofs import reflection
from bundler.program.stdlib import host
from bundler.program.text.nodes import Definition, Import, field_of, is_read, lineage, parameters

# Like `def` and `class` themselves, a decorator or a declaration is taken to be well formed.
_DECORATORS = {
    "abc.abstractmethod", "classmethod", "dataclasses.dataclass", "functools.cache", "property",
    "functools.cached_property", "functools.lru_cache", "functools.total_ordering", "staticmethod",
}  # fmt: skip
_NEW_TYPES = ("collections.namedtuple", "typing.TypeVar")
_DECLARATIONS = (*_NEW_TYPES, "dataclasses.field", "staticmethod")
_CONTAINERS = ("collections.Counter", "collections.deque", "dict", "list", "object", "set")
_GENERICS = ("collections.", "dict", "list", "set", "tuple", "typing.")
_SUBCLASS_HOOKS = {"__init_subclass__", "__subclasshook__"}
_OPERATORS: dict[type, Any] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Pow: operator.pow,
    ast.Div: operator.truediv, ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod,
    ast.LShift: operator.lshift, ast.RShift: operator.rshift, ast.USub: operator.neg,
}  # fmt: skip
_MOST_BITS, _LONGEST_TABLE = 1024, 10**8


class _Unknown(Exception):
    """The code may have an effect or may fail, for all that its form shows."""


class _Kind(Enum):
    """What is known of a value that is not a constant."""

    TYPE = "a type that does nothing when it is subclassed"
    PLAIN = "a function, or something else that holds none of the program's objects"
    CONTAINER = "a container of a standard type, with any items"
    ANY = "anything"


def find_pure_parts(graph: Graph) -> None:
    forms = _Forms(graph)
    for part in graph.parts:
        forms.judge(part)
    next_call = inf
    for part in reversed(graph.parts):
        part.next_call = next_call = next_call if part.pure else part.time


def _require(condition: object) -> None:
    if not condition:
        raise _Unknown


def _are_constants(values: list[Any]) -> bool:
    return not any(isinstance(value, _Kind) for value in values)


def _arithmetic(op: ast.AST, operands: list[Any]) -> object:
    _require(all(isinstance(each, int | float) for each in operands))
    _require(all(each.bit_length() <= _MOST_BITS for each in operands if isinstance(each, int)))
    _require(not isinstance(op, ast.Pow | ast.LShift) or operands[1] <= _MOST_BITS)
    with suppress(ArithmeticError, KeyError, TypeError, ValueError):
        return _OPERATORS[type(op)](*operands)
    raise _Unknown


class _Forms:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.values: dict[object, object] = {}  # by Variable, or by a local's scope and name
        self.deleted = set(filter(is_deleted, graph.variables.values()))
        writes = (ref for part in graph.parts for ref in part.refs if ref.writes)
        self.volatile = {  # a function or another module can rebind these
            w.variable for w in writes if w.scope.deferred or w.part.module is not w.variable.module
        }
        modules = graph.program.modules.values()
        stores = [(m, n) for m in modules for n in m.nodes(ast.Attribute) if not is_read(n)]
        self.patched = {graph.names.dotted(module, node) for module, node in stores}
        self.sees_subclasses = not graph.mentions.isdisjoint(reflection.SUBCLASSES)
        self.sees_subclasses |= any(node.attr in _SUBCLASS_HOOKS for _, node in stores)

    def judge(self, part: Part) -> None:
        self.part = part
        part.pure = part.movable = True
        try:
            self._statement(part.node)
        except (_Unknown, RecursionError):
            part.pure = part.movable = False
            written = (ref.variable for ref in part.refs if ref.writes and not ref.scope.deferred)
            self.values |= dict.fromkeys(written, _Kind.ANY)

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Import() | ast.ImportFrom() if node is self.part.node:
                self._import(node)
            case ast.Assign([ast.Tuple(names)], ast.Tuple(items)) if len(names) == len(items):
                for name, value in zip(names, self._each(*items), strict=True):
                    self._bind(value, name)
            case ast.Assign(targets, source):
                self._bind(
                    _Kind.PLAIN if self._is_a_path(source) else self._value(source), *targets
                )
            case ast.AnnAssign(ast.Name() as target, annotation, source):
                if source:
                    self._bind(self._value(source), target)
                self._value(annotation)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self._bind(self._definition(node), node)
            case ast.For(target, ast.Tuple([_, *_] as items), [ast.Pass()], []):
                _require(_are_constants(self._each(*items)))  # what is left of an edit of a path
                self._bind(_Kind.PLAIN, target)
            case ast.Pass() | ast.Expr(ast.Constant()):
                pass
            case _:
                _require(type(node).__name__ == "TypeAlias")  # its value is evaluated on demand
                self._bind(_Kind.PLAIN, field_of(node, "name"))

    def _import(self, node: Import) -> None:
        for name in self.part.module.required_by(node):
            _require(name in self.graph.program.modules or host.everyday_module(name))
        _require(not self.part.obstacles)
        for ref in self.graph.bound_by[node]:
            value: object = _Kind.ANY
            if isinstance(source := ref.source, External):
                value = self._standard(str(source))
                # An import that fails on some versions must keep its place.
                is_portable = ref.is_starred or stdlib.is_portable(str(source), self.graph.oldest)
                self.part.movable &= is_portable
            elif isinstance(source, Variable) and (self._is_bound(source) or not ref.is_starred):
                value = self._global(source)
            self.values[ref.variable] = value

    def _is_a_path(self, node: ast.expr) -> bool:
        """Recognise `ROOT = Path(__file__).parent`, which an edit of `sys.path` leaves behind."""
        paths = Paths(self.part.module, self.graph.names, self.graph.program.main.path.parent)
        if isinstance(node, ast.Constant | ast.Name) or paths.evaluate(node) is None:
            return False
        reads = filter(None, map(self.graph.ref_at.get, ast.walk(node)))
        return all(self._global(ref.variable) is not _Kind.ANY for ref in reads)

    def _definition(self, node: Definition | ast.ClassDef) -> _Kind:
        self._bind(_Kind.TYPE, *getattr(node, "type_params", ()))
        for decorator in node.decorator_list:
            if isinstance(decorator, ast.Call):
                _require(_are_constants(self._arguments(decorator)))
                decorator = decorator.func
            _require(self._standard_name(decorator) in _DECORATORS)
        if not isinstance(node, ast.ClassDef):
            self._each(*node.args.defaults, *node.args.kw_defaults, node.returns)
            self._each(*(parameter.annotation for parameter in parameters(node)))
            return _Kind.PLAIN
        _require(not node.keywords and not (node.bases and self.sees_subclasses))
        _require(all(base is _Kind.TYPE for base in self._each(*node.bases)))
        for statement in node.body:
            self._statement(statement)
        scope = self.part.module.scopes.scope_of[node.body[0]]
        members = (self.values.get((scope, name)) for name in scope.bound)
        _require(_Kind.ANY not in members)  # it could have `__set_name__`
        _require(_SUBCLASS_HOOKS.isdisjoint(scope.bound))
        return _Kind.TYPE

    def _each(self, *nodes: ast.expr | None) -> list[Any]:
        return [self._value(node) for node in nodes if node]

    def _arguments(self, call: ast.Call) -> list[Any]:
        _require(all(keyword.arg for keyword in call.keywords))
        return self._each(*call.args, *(keyword.value for keyword in call.keywords))

    def _value(self, node: ast.expr) -> object:
        """Return a constant, or the kind of any other value."""
        match node:
            case ast.Constant(constant):
                return constant
            case ast.Name() | ast.Attribute():
                return self._read(node)
            case ast.Tuple(items) | ast.List(items):
                values = self._each(*items)
                is_constant = isinstance(node, ast.Tuple) and _are_constants(values)
                return tuple(values) if is_constant else _Kind.CONTAINER
            case ast.Set(keys) | ast.Dict(keys) if None not in keys:
                _require(_are_constants(self._each(*keys)))
                self._each(*getattr(node, "values", ()))
                return _Kind.CONTAINER
            case ast.BinOp(ast.List(items), ast.Mult(), right):
                *_, times = self._each(*items, right)
                _require(isinstance(times, int) and abs(times) <= _LONGEST_TABLE / (len(items) + 1))
                return _Kind.CONTAINER
            case ast.BinOp(left, ast.BitOr(), right):
                sides = self._each(left, right)
                _require(set(sides) <= {_Kind.TYPE, None} and _Kind.TYPE in sides)
                return _Kind.TYPE
            case ast.BinOp(left, op, right):
                return _arithmetic(op, self._each(left, right))
            case ast.UnaryOp(sign, operand):
                return _arithmetic(sign, self._each(operand))
            case ast.Compare(left, [ast.Eq()], [ast.Constant()]) if self._standard_name(left):
                return _Kind.PLAIN
            case ast.Subscript(owner, index) if self._standard_name(owner).startswith(_GENERICS):
                _require(self._value(owner) is _Kind.TYPE and self._value(index) is not _Kind.ANY)
                return _Kind.TYPE
            case ast.Lambda(signature):
                self._each(*signature.defaults, *signature.kw_defaults)
                return _Kind.PLAIN
            case ast.Call(function):
                match self._standard_name(function), self._arguments(node):
                    case "float", ["inf" | "-inf" as text] if node.args:
                        return float(text)
                    case name, [] if name in _CONTAINERS:
                        return _Kind.CONTAINER
                    case name, arguments if name in _DECLARATIONS and _Kind.ANY not in arguments:
                        return _Kind.TYPE if name in _NEW_TYPES else _Kind.PLAIN
        raise _Unknown

    def _read(self, node: ast.expr) -> object:
        if ref := self.graph.ref_at.get(node):
            _require(not ref.may_be_attribute)
            return self._global(ref.variable)
        if (use := self.part.module.scopes.use_of.get(node)) and not use.is_global:
            _require((use.owner, use.name) in self.values)
            return self.values[use.owner, use.name]
        if isinstance(node, ast.Attribute):
            _require(self._value(node.value) is not _Kind.ANY)
        return self._standard(self.graph.names.dotted(self.part.module, node) or "")

    def _standard_name(self, node: ast.expr) -> str:
        """Return "functools.cache" or "float"; "" for what is not in the standard library."""
        dotted = self.graph.names.dotted(self.part.module, node) or ""
        is_standard = self._value(node) is not _Kind.ANY and self._exists(dotted)
        return dotted.removeprefix("builtins.") if is_standard else ""

    def _exists(self, dotted: str) -> bool:
        steps = lineage(dotted)
        is_changed = steps[0] in self.graph.program.modules or not self.patched.isdisjoint(steps)
        return not (is_changed or ".__" in dotted or host.lookup(dotted) is host.ABSENT)

    def _standard(self, dotted: str) -> object:
        _require(self._exists(dotted))
        # `redirect_stdout` changes a stream without naming it.
        self.part.movable &= not dotted.startswith("sys.std")
        found = host.lookup(dotted)
        if dotted.startswith("math.") and isinstance(found, float):
            return found
        is_type = isinstance(found, type) or dotted.startswith("typing.")
        # An enum runs its own methods to make its members.
        return _Kind.TYPE if is_type and not dotted.startswith("enum.") else _Kind.PLAIN

    def _is_bound(self, variable: Variable) -> bool:
        return variable.bound_at < self.part.time and variable not in self.deleted

    def _global(self, variable: Variable) -> object:
        _require(self._is_bound(variable))
        if variable not in self.volatile:
            return self.values.get(variable, _Kind.ANY)
        self.part.movable &= variable.module is self.part.module
        return _Kind.ANY

    def _bind(self, value: object, *targets: ast.AST) -> None:
        for node in targets:
            if not (use := self.part.module.scopes.use_of.get(node)):
                raise _Unknown
            key = self.graph.ref_at[node].variable if use.is_global else (use.owner, use.name)
            # Losing the last reference to an object could run a finaliser.
            _require(self.values.get(key) not in (_Kind.ANY, _Kind.CONTAINER))
            self.values[key] = value
