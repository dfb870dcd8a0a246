"""One source, indexed for the questions that every check asks."""

import ast
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from types import UnionType
from typing import Any, NamedTuple, TypeVar

from bundler.judges import Version
from bundler.pack.text.scopes import Scope
from bundler.pack.text.source import Source

N = TypeVar("N", bound=ast.AST)
# Attributes are told apart by name alone, and have no scope.
Variable = tuple[Scope | None, str]
Node = ast.stmt | ast.expr | ast.alias | ast.excepthandler
Definition = ast.FunctionDef | ast.AsyncFunctionDef

_LONGEST_DOTTED_NAME = 4  # sys.stdin.buffer.readline
_LITERALS = {
    ast.Dict: "dict", ast.DictComp: "dict", ast.Set: "set", ast.SetComp: "set",
    ast.List: "list", ast.ListComp: "list", ast.JoinedStr: "str",
}  # fmt: skip
_RESULTS = {
    "sorted": "list", "split": "list", "input": "str", "join": "str", "strip": "str",
    "rstrip": "str", "chr": "str", "fromkeys": "dict",
}  # fmt: skip


class Finding(NamedTuple):
    """A diagnostic that has not yet met the user's wishes to force or silence it."""

    code: str
    node: Node
    message: str
    fix: str
    refuses: bool = False


class Need(NamedTuple):
    """Something in the program that only some versions of Python have."""

    node: Node
    what: str
    since: Version
    fix: str = ""
    removed: Version | None = None


class Program:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.scopes = source.scopes
        self.parents = self.scopes.parents
        self._nodes: dict[str, list[Any]] = defaultdict(list)
        for node in self.scopes.scope_of:
            self._nodes[type(node).__name__].append(node)
        self._references: dict[str, list[ast.expr]] = defaultdict(list)
        self.meanings: dict[ast.expr, list[str]] = {}  # `m.lcm` means "math.lcm"
        self._has_foreign_star = False  # a star import from outside the standard library
        self._kinds: dict[Variable, str | None] = {}
        self._resolve_names()

    def nodes(self, kind: type[N]) -> Sequence[N]:
        return self.nodes_named(kind.__name__)

    def nodes_named(self, *kinds: str) -> Sequence[Any]:
        """Find nodes of classes that the Python which runs the tool may lack."""
        return [node for kind in kinds for node in self._nodes.get(kind, ())]

    def references(self, *names: str) -> list[ast.expr]:
        """Find what means one of the dotted names, however it was imported."""
        return [node for name in names for node in self._references.get(name, ())]

    def calls(self, *names: str) -> Iterator[ast.Call]:
        for node in self.references(*names):
            if isinstance(call := self.parents[node], ast.Call) and call.func is node:
                yield call

    def method_calls(self, *names: str) -> Iterator[tuple[ast.expr, ast.Call]]:
        """Pair each call of a method with its receiver."""
        for call in self.nodes(ast.Call):
            if isinstance(call.func, ast.Attribute) and call.func.attr in names:
                yield call.func.value, call

    def fetches(self, names: Collection[str]) -> Iterator[tuple[ast.expr | ast.alias, str]]:
        """Find where dotted names are looked up in their modules, and so can be found missing."""
        for alias in self.nodes(ast.alias):
            match self.parents[alias]:
                case ast.ImportFrom(module, level=0) if f"{module}.{alias.name}" in names:
                    yield alias, f"{module}.{alias.name}"
        for name, nodes in self._references.items():
            if name not in names:
                continue
            if any(isinstance(vars(node)["ctx"], ast.Store) for node in nodes):
                continue  # the program supplies it
            for node in nodes:
                use = self.scopes.use_of.get(node)
                if not (use and (use.name in use.owner.bound or self._has_foreign_star)):
                    yield node, name

    def imports(self) -> Iterator[tuple[ast.Import | ast.ImportFrom, str]]:
        """Pair each absolute import with its top-level module."""
        for plain in self.nodes(ast.Import):
            yield from ((plain, alias.name.partition(".")[0]) for alias in plain.names)
        for node in self.nodes(ast.ImportFrom):
            if node.module and not node.level:
                yield node, node.module.partition(".")[0]

    def means(self, node: ast.expr, *names: str) -> bool:
        return any(meaning in names for meaning in self.meanings.get(node, ()))

    def variable(self, node: ast.AST) -> Variable | None:
        """Identify what a name, an attribute, a parameter or a definition stands for."""
        if isinstance(node, ast.Attribute):
            return None, node.attr
        use = self.scopes.use_of.get(node)
        if use is None:
            return None
        return None if use.owner.kind == "class" else use.owner, use.name

    def derived(self, nodes: Iterable[ast.AST], through: type | UnionType) -> set[ast.AST]:
        """Collect what is computed from the nodes, through variables and some kinds of parent."""
        found: set[ast.AST] = set()
        variables = set()
        stack = list(nodes)
        while stack:
            node = stack.pop()
            if node in found:
                continue
            found.add(node)
            match parent := self.parents[node]:
                case ast.Assign([ast.Name() as name]) | ast.AugAssign(ast.Name() as name):
                    if (variable := self.variable(name)) not in variables:
                        variables.add(variable)
                        stack += self.reads[variable]
                case _ if isinstance(parent, through):
                    stack.append(parent)
        return found

    def only_value(self, name: ast.Name) -> ast.expr | None:
        """Return what a variable is assigned, if nothing else ever writes it."""
        variable = self.variable(name)
        values = self.values[variable]
        return values[0] if values and self._writes[variable] == 1 else None

    @cached_property
    def _writes(self) -> Counter[Variable | None]:
        return Counter(self.variable(use.node) for use in self.scopes.uses if use.writes)

    def kind(self, node: ast.AST) -> str | None:
        """Guess a value's type from how it is first made: "list", "dict", "deque", ..."""
        variable = self.variable(node)
        if not variable:
            return self._made_as(node)
        if variable not in self._kinds:
            kinds = list(filter(None, map(self._made_as, self.values[variable])))
            is_converted = "int" in kinds and "str" in kinds  # n = input(); n = int(n)
            self._kinds[variable] = kinds[0] if kinds and not is_converted else None
        return self._kinds[variable]

    def _made_as(self, node: ast.AST) -> str | None:
        match node:
            case ast.Constant(value) if value is not None:
                return type(value).__name__
            case ast.BinOp(ast.List()):
                return "list"
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name) as function):
                if self.variable(function) in self.functions and name not in _RESULTS:
                    return None
                if len(meanings := self.meanings.get(function, [])) == 1:
                    name = meanings[0].rpartition(".")[2]
                return _RESULTS.get(name, name)
        return _LITERALS.get(type(node))

    @cached_property
    def reads(self) -> dict[Variable | None, list[ast.expr]]:
        found: dict[Variable | None, list[ast.expr]] = defaultdict(list)
        named: list[ast.Name | ast.Attribute] = [*self.nodes(ast.Name), *self.nodes(ast.Attribute)]
        for node in named:
            if isinstance(node.ctx, ast.Load):
                found[self.variable(node)].append(node)
        return found

    @cached_property
    def values(self) -> dict[Variable | None, list[ast.expr]]:
        """Map each variable to the expressions that are plainly assigned to it."""
        pairs = [(t, node.value) for node in self.nodes(ast.Assign) for t in node.targets]
        for node in self.nodes_named("AnnAssign", "NamedExpr"):
            if node.value:
                pairs.append((node.target, node.value))
        found: dict[Variable | None, list[ast.expr]] = defaultdict(list)
        for target, value in pairs:
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                pairs += zip(target.elts, value.elts, strict=False)
            elif variable := self.variable(target):
                found[variable].append(value)
        return found

    @cached_property
    def functions(self) -> dict[Variable | None, Definition]:
        definitions = self.nodes_named("FunctionDef", "AsyncFunctionDef")
        return {self.variable(node): node for node in definitions}

    def _resolve_names(self) -> None:
        imported: dict[Variable | None, list[str]] = defaultdict(list)
        starred = ["builtins"]
        for alias in self.nodes(ast.alias):
            statement = self.parents[alias]
            if not isinstance(statement, ast.ImportFrom):
                name = alias.name if alias.asname else alias.name.partition(".")[0]
            elif alias.name != "*":
                name = f"{'.' * statement.level}{statement.module}.{alias.name}"
            else:
                module = "." * statement.level + str(statement.module)
                if module.partition(".")[0] not in sys.stdlib_module_names:
                    self._has_foreign_star = True
                elif module not in starred:
                    starred.append(module)
                continue
            if name not in imported[self.variable(alias)]:
                imported[self.variable(alias)].append(name)
        for use in self.scopes.uses:
            if use.writes and not isinstance(use.node, ast.alias):
                imported.pop((use.owner, use.name), None)
        for use in self.scopes.uses:
            if use.action != "read" or not isinstance(use.node, ast.Name):
                continue
            if use.name not in use.owner.bound:
                self._record(use.node, [f"{module}.{use.name}" for module in starred])
            elif names := imported.get((use.owner, use.name)):
                self._record(use.node, names)

    def _record(self, node: ast.expr, names: list[str]) -> None:
        for parent in islice(self.scopes.ancestors(node), _LONGEST_DOTTED_NAME):
            self.meanings[node] = names
            for name in names:
                self._references[name].append(node)
            if not isinstance(parent, ast.Attribute):
                return
            node, names = parent, [f"{name}.{parent.attr}" for name in names]


def subtrees(
    roots: Iterable[ast.AST], skip: Callable[[ast.AST], bool] = lambda node: False
) -> set[ast.AST]:
    """Collect the nodes under any of the roots, in linear time however the roots nest."""
    found: set[ast.AST] = set()
    stack = list(roots)
    while stack:
        node = stack.pop()
        if node not in found and not skip(node):
            found.add(node)
            stack += ast.iter_child_nodes(node)
    return found


def spell(version: Version) -> str:
    return f"{version[0]}.{version[1]}"
