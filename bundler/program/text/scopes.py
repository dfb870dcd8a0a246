"""Python's scoping rules: which variable each occurrence of a name means."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bundler.program.text.nodes import Comprehension, Function, field_of, parameters, position

ScopeKind = Literal["module", "function", "class", "comprehension", "type-parameters"]
Action = Literal["read", "bind", "update", "delete", "declare"]


@dataclass(eq=False, slots=True)
class Scope:
    kind: ScopeKind
    node: ast.AST
    parent: "Scope | None"
    deferred: bool = False  # its code may run later than the top-level statement that holds it
    class_name: str = ""  # of the innermost class, which mangles `__private` names
    bound: set[str] = field(default_factory=set)
    declared: dict[str, Literal["global", "nonlocal"]] = field(default_factory=dict)

    def chain(self) -> Iterator["Scope"]:
        """Yield this scope and those around it, innermost first."""
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def owner(self, name: str) -> "Scope":
        """Return the scope whose variable `name` means here; the module's covers builtins too."""
        *inner, module = self.chain()
        for scope in inner:
            # A class body is visible to itself and to its type parameters only.
            if scope.kind == "class" and not (
                scope is self or (self.kind == "type-parameters" and scope is self.parent)
            ):
                continue
            if scope.declared.get(name) == "global":
                break
            if name in scope.bound and name not in scope.declared:
                return scope
        return module


@dataclass(eq=False, slots=True)
class Use:
    """One occurrence of a name. `x += 1` is an update; `global x` and a bare `x: int` declare."""

    name: str  # after private-name mangling
    node: ast.AST  # a Name, def, class, alias, arg, handler, pattern or global statement
    action: Action
    scope: Scope  # where it stands
    statement: ast.stmt  # the top-level statement that holds it
    owner: Scope  # whose variable it is

    @property
    def is_global(self) -> bool:
        return self.owner.kind == "module"

    @property
    def writes(self) -> bool:
        return self.action in ("bind", "update", "delete")

    @property
    def unbinds(self) -> bool:
        return self.action == "delete" or isinstance(self.node, ast.ExceptHandler)


class Scopes:
    """The scopes of one module, its uses of names in source order, and each node's parent."""

    def __init__(self, tree: ast.Module) -> None:
        self.module = Scope("module", tree, None)
        self.all = [self.module]
        self.uses: list[Use] = []
        self.parents: dict[ast.AST, ast.AST] = {}
        self.scope_of: dict[ast.AST, Scope] = {}  # where a node is evaluated
        for statement in tree.body:
            self._walk(statement)
        self.use_of: dict[ast.AST, Use] = {}
        self._variables: dict[tuple[Scope, str], list[Use]] = defaultdict(list)
        for use in self.uses:
            use.owner = use.scope.owner(use.name)
            self.use_of[use.node] = use
            self._variables[use.owner, use.name].append(use)

    def uses_of(self, name: str, owner: Scope | None = None) -> Sequence[Use]:
        """Return every use of one variable: `owner`'s, or by default the module's."""
        return self._variables.get((owner or self.module, name), ())

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield the nodes around this one, innermost first, ending with the module."""
        while node in self.parents:
            node = self.parents[node]
            yield node

    def top_statement(self, node: ast.AST, scope: Scope | None = None) -> ast.stmt:
        """Return the statement that holds a node, at the top of a scope: by default the module."""
        while self.parents[node] is not (scope or self.module).node:
            node = self.parents[node]
        return self.statement_of(node)

    def statement_of(self, node: ast.AST) -> ast.stmt:
        """Return the node if it is a statement, or else the innermost one that holds it."""
        while not isinstance(node, ast.stmt):
            node = self.parents[node]
        return node

    def block_of(self, statement: ast.AST) -> list[ast.stmt]:
        """Return the list of statements that holds this one."""
        parent = self.parents[statement]
        blocks: list[list[ast.stmt]] = [
            getattr(parent, field, []) for field in ("finalbody", "orelse", "body")
        ]
        start = position(statement)
        return next(block for block in blocks if block and position(block[0]) <= start)

    def _walk(self, statement: ast.stmt) -> None:
        # A stack, not recursion: a long chain of `elif` or `+` is a very deep tree.
        self.parents[statement] = self.module.node
        self._statement = statement
        stack: list[tuple[ast.AST, Scope]] = [(statement, self.module)]
        while stack:
            node, scope = stack.pop()
            self.scope_of[node] = scope
            for child in ast.iter_child_nodes(node):
                self.parents[child] = node
            self._record_names(node, scope)
            stack += reversed(list(self._children(node, scope)))

    def _record_names(self, node: ast.AST, scope: Scope) -> None:
        match node:
            case ast.Name(name, context):
                self._record_name(node, name, context, scope)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self._add(node.name, node, "bind", scope)
            case ast.alias(name, asname) if name != "*":
                self._add(asname or name.partition(".")[0], node, "bind", scope)
            case ast.Global(names) | ast.Nonlocal(names):
                for name in names:
                    use = self._add(name, node, "declare", scope)
                    is_global = isinstance(node, ast.Global)
                    scope.declared[use.name] = "global" if is_global else "nonlocal"
            case (
                ast.ExceptHandler(name=str(name))
                | ast.MatchAs(name=str(name))
                | ast.MatchStar(name=str(name))
                | ast.MatchMapping(rest=str(name))
            ):
                self._add(name, node, "bind", scope)
            case _ if type(node).__name__ in ("TypeVar", "ParamSpec", "TypeVarTuple"):
                self._add(field_of(node, "name"), node, "bind", scope)

    def _record_name(self, node: ast.Name, name: str, context: ast.AST, scope: Scope) -> None:
        parent = self.parents[node]
        if isinstance(context, ast.Load):
            self._add(name, node, "read", scope)
        elif isinstance(context, ast.Del):
            self._add(name, node, "delete", scope)
        elif isinstance(parent, ast.AugAssign):
            self._add(name, node, "update", scope)
        elif isinstance(parent, ast.AnnAssign) and parent.value is None:
            use = self._add(name, node, "declare", scope)
            if scope.kind != "module":  # an annotation alone makes a local
                scope.bound.add(use.name)
        elif isinstance(parent, ast.NamedExpr) and scope.kind == "comprehension":
            use = self._add(name, node, "declare", scope)
            use.action = "bind"
            self._bind(use.name, next(s for s in scope.chain() if s.kind != "comprehension"))
        else:
            self._add(name, node, "bind", scope)

    def _add(self, name: str, node: ast.AST, action: Action, scope: Scope) -> Use:
        use = Use(mangle(name, scope.class_name), node, action, scope, self._statement, scope)
        self.uses.append(use)
        if use.writes:
            self._bind(use.name, scope)
        return use

    def _bind(self, name: str, scope: Scope) -> None:
        (self.module if scope.declared.get(name) == "global" else scope).bound.add(name)

    def _open(self, kind: ScopeKind, node: ast.AST, parent: Scope, deferred: bool = False) -> Scope:
        name = node.name if kind == "class" and isinstance(node, ast.ClassDef) else None
        self.all.append(
            Scope(kind, node, parent, deferred or parent.deferred, name or parent.class_name)
        )
        return self.all[-1]

    def _children(self, node: ast.AST, scope: Scope) -> Iterator[tuple[ast.AST, Scope]]:
        """Pair each child of a node with the scope that evaluates it."""
        is_alias = type(node).__name__ == "TypeAlias"
        header = scope
        if is_alias or getattr(node, "type_params", None):
            header = self._open("type-parameters", node, scope, deferred=is_alias)
            yield from _within(header, field_of(node, "type_params"))
        if isinstance(node, Function):
            yield from self._function_children(node, scope, header)
        elif isinstance(node, ast.ClassDef):
            yield from _within(scope, node.decorator_list)
            yield from _within(header, [*node.bases, *node.keywords])
            yield from _within(self._open("class", node, header), node.body)
        elif isinstance(node, Comprehension):
            yield from self._comprehension_children(node, scope)
        elif is_alias:
            yield field_of(node, "name"), scope
            yield field_of(node, "value"), header
        else:
            yield from _within(scope, ast.iter_child_nodes(node))

    def _function_children(
        self, node: Function, scope: Scope, header: Scope
    ) -> Iterator[tuple[ast.AST, Scope]]:
        body = self._open("function", node, header, deferred=True)
        for child in ast.iter_child_nodes(node.args):
            self.parents[child] = node.args
        yield from _within(scope, getattr(node, "decorator_list", ()))
        yield from _within(scope, [*node.args.defaults, *node.args.kw_defaults])
        for parameter in parameters(node):
            self._add(parameter.arg, parameter, "bind", body)
            self.scope_of[parameter] = body
            if parameter.annotation:
                self.parents[parameter.annotation] = parameter
                yield parameter.annotation, header
        if isinstance(node, ast.Lambda):
            yield node.body, body
        else:
            yield from _within(header, [node.returns])
            yield from _within(body, node.body)

    def _comprehension_children(
        self, node: Comprehension, scope: Scope
    ) -> Iterator[tuple[ast.AST, Scope]]:
        inner = self._open("comprehension", node, scope, isinstance(node, ast.GeneratorExp))
        for clause in node.generators:
            self.scope_of[clause] = inner
            for child in ast.iter_child_nodes(clause):
                self.parents[child] = clause
            yield clause.iter, scope if clause is node.generators[0] else inner
            yield from _within(inner, [clause.target, *clause.ifs])
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        yield from _within(inner, results)


def mangle(name: str, class_name: str) -> str:
    """Spell `__private` as the compiler does inside a class."""
    owner = class_name.lstrip("_")
    is_private = name.startswith("__") and not name.endswith("__")
    return f"_{owner}{name}" if owner and is_private else name


def _within(scope: Scope, nodes: Iterable[ast.AST | None]) -> Iterator[tuple[ast.AST, Scope]]:
    return ((node, scope) for node in nodes if node is not None)
