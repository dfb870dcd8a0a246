"""Whether a piece of code runs on the judge, and whether its failure is caught."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from itertools import pairwise

from bundler.program.proofs.bindings import Bindings
from bundler.program.proofs.names import Names
from bundler.program.stdlib import IMPORT_ERRORS, IMPORT_FUNCTIONS
from bundler.program.text.nodes import Comprehension, Function, Import, position, subtrees
from bundler.program.tree import Tree

_LOOKUP_ERRORS = ("AttributeError", "NameError", "TypeError", "ValueError", "OSError")
_MISSING = {*IMPORT_ERRORS, "AttributeError", "NameError"}
_ANYTHING = {"Exception", "BaseException"}
# A condition that reads one of these asks where the program is running.
_PROBES = (
    "builtins.__debug__", "builtins.__file__", "builtins.dir", "builtins.getattr",
    "builtins.hasattr", "getpass.getuser", "importlib.util.find_spec", "os.access", "os.environ",
    "os.getcwd", "os.getenv", "os.getlogin", "os.isatty", "os.listdir", "os.name",
    "os.path.exists", "os.path.isdir", "os.path.isfile", "platform", "platform.node",
    "platform.python_implementation", "platform.system", "socket.gethostname", "sys.argv",
    "sys.builtin_module_names", "sys.gettrace", "sys.hexversion", "sys.implementation",
    "sys.modules", "sys.platform", "sys.version", "sys.version_info", "typing.TYPE_CHECKING",
)  # fmt: skip
_CARRIERS = ast.expr | ast.Return  # what is computed from a probe is one too
_PROBING_METHODS = ("exists", "is_dir", "is_file", "isatty")
# These are true on the author's machine and false on a judge's, unless it has set something up.
_PRESENCE_TESTS = ("os.environ.get", "os.getenv", "os.path.exists", "os.path.isfile")
_MOST_CALLS = 20  # in a chain of callers that is followed


class Reach(IntEnum):
    """How likely the judge is to run a piece of code."""

    GUARDED = 0  # `if os.path.exists(...)`, or `if LOCAL` after `LOCAL = False`
    TRUSTS_JUDGE = 1  # skipped only if the judge sets something: ONLINE_JUDGE, `-O`, a file
    UNSURE = 2
    SURE = 3


class Control:
    def __init__(self, tree: Tree, bindings: Bindings, names: Names) -> None:
        self._tree, self._bindings, self._names = tree, bindings, names
        self._reach_of_functions: dict[tuple[object, ...], Reach] = {}
        self._caught: dict[ast.AST, set[str]] = defaultdict(set)  # by the statements in a `try`
        self._fallbacks: set[ast.AST] = set()  # they run when a module or a name is missing
        for body, caught, fallback in self._attempts():
            # Around a loop, a catch-all is there for the end of the input, and hides other faults.
            if caught & _ANYTHING and any(isinstance(s, ast.For | ast.While) for s in body):
                caught = {*IMPORT_ERRORS}
            elif caught & _MISSING:
                self._fallbacks.update(fallback)
            for statement in body:
                self._caught[statement] |= caught

    def survives(self, node: ast.AST, *errors: str) -> bool:
        """Tell whether the node's own function catches one of the errors, and goes on."""
        return not self._caught_at(node).isdisjoint({*errors, *_ANYTHING})

    def is_guarded(self, node: ast.AST) -> bool:
        """Tell whether the program is ready for a module or a name to be missing here."""
        is_import = isinstance(node, ast.alias | Import | ast.Try) or self._imports_by_call(node)
        errors = IMPORT_ERRORS if is_import else _LOOKUP_ERRORS
        # Around a call, a handler for ValueError or the like is there for other reasons.
        reach = self.reach(node, IMPORT_ERRORS if is_import else ())
        is_fallback = not self._fallbacks.isdisjoint(self._outward(node))
        return self.survives(node, *errors) or is_fallback or reach < Reach.UNSURE

    def reach(
        self,
        node: ast.AST,
        errors: tuple[str, ...] = (),
        if_never_called: Reach = Reach.UNSURE,
        depth: int = 0,
    ) -> Reach:
        """Weigh the conditions around a node, and around the calls of its function.

        A handler for one of `errors` is a guard too. A bare `except` around a call only makes
        the node unsure, since `try: main() / except: pass` ends the program there.
        """
        reaches = [self._reach_under(test, wanted) for test, wanted in self.conditions(node)]
        outermost = list(self._outward(node))[-1]
        if isinstance(function := self._tree.parents[outermost], Function):
            reaches.append(self._reach_of_function(function, errors, if_never_called, depth))
        if errors and self.survives(node, *errors):
            is_named = not self._caught_at(node).isdisjoint(errors)
            reaches.append(Reach.GUARDED if is_named or not depth else Reach.UNSURE)
        return min(reaches, default=Reach.SURE)

    def always_runs(self, node: ast.AST) -> bool:
        return self.reach(node) is Reach.SURE

    def _caught_at(self, node: ast.AST) -> set[str]:
        return {name for outer in self._outward(node) for name in self._caught.get(outer, ())}

    def _imports_by_call(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Call) and self._names.means(node.func) in IMPORT_FUNCTIONS

    def _outward(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield a node and those around it, up to its function or the module."""
        yield node
        for outer in self._tree.scopes.ancestors(node):
            if isinstance(outer, Function | ast.Module):
                return
            yield outer

    def _attempts(self) -> Iterator[tuple[list[ast.stmt], set[str], list[ast.stmt]]]:
        """Yield blocks, the errors that they survive, and the code that then runs instead."""
        for node in self._tree.nodes_named("Try", "TryStar"):
            for handler in node.handlers:
                if not isinstance(handler.body[-1], ast.Raise):
                    caught = _names_in([handler.type]) if handler.type else _ANYTHING
                    yield node.body, caught, handler.body
        for call in self._names.calls("contextlib.suppress"):
            block = self._tree.parents[self._tree.parents[call]]
            if isinstance(block, ast.With):
                yield block.body, _names_in(call.args), []

    def _reach_of_function(
        self, function: Function, errors: tuple[str, ...], if_never_called: Reach, depth: int
    ) -> Reach:
        key, known = (function, errors, if_never_called), self._reach_of_functions
        if key not in known and depth < _MOST_CALLS:
            known[key] = Reach.UNSURE  # the answer for a cycle of calls
            reaches = []
            for read in self._bindings.reads[self._bindings.key(function)]:
                if function not in self._tree.scopes.ancestors(read):
                    reach = self.reach(read, errors, if_never_called, depth + 1)
                    reaches.append(reach if self._tree.call_of(read) else min(reach, Reach.UNSURE))
            known[key] = max(reaches, default=if_never_called)
        return known.get(key, Reach.UNSURE)

    def conditions(self, node: ast.AST) -> Iterator[tuple[ast.expr | None, bool]]:
        """Yield each test on the way to a node with the outcome that it needs; None if unknown."""
        for inner in self._outward(node):
            earlier = inner
            while exit := self._exit_before.get(earlier):
                yield exit.test, False
                earlier = exit
            match parent := self._tree.parents[inner]:
                case ast.IfExp(test, body) if inner is not test:
                    yield test, inner is body
                case ast.If(test, _, orelse) | ast.While(test, _, orelse) if inner is not test:
                    yield test, not orelse or position(inner) < position(orelse[0])
                case ast.BoolOp(op, values):
                    before = (value for value in values if position(value) < position(inner))
                    yield from ((value, isinstance(op, ast.And)) for value in before)
                case ast.For(iter=items) if inner is not items:
                    yield None, True
                case ast.Try(orelse=orelse) if inner in orelse:
                    yield None, True
                case _ if isinstance(parent, ast.ExceptHandler | ast.match_case | Comprehension):
                    yield None, True

    def _reach_under(self, test: ast.expr | None, wanted: bool) -> Reach:
        if test is None:
            return Reach.UNSURE
        value_of = self._bindings.resolved
        match value_of(test):
            case ast.Constant(value):
                return Reach.SURE if bool(value) == wanted else Reach.GUARDED
            case ast.Compare(left, [ast.Eq() | ast.NotEq() as op], [right]):
                match value_of(left), value_of(right):
                    case ast.Name("__name__"), ast.Constant("__main__"):
                        return Reach.SURE if wanted == isinstance(op, ast.Eq) else Reach.UNSURE
                    case ast.Constant(first), ast.Constant(second):
                        holds = (first == second) == isinstance(op, ast.Eq)
                        return Reach.SURE if holds == wanted else Reach.GUARDED
            case ast.Call(function) if not wanted:
                if self._names.means(function) in _PRESENCE_TESTS:
                    return Reach.TRUSTS_JUDGE
        match test:
            case ast.UnaryOp(ast.Not(), operand):
                return self._reach_under(operand, not wanted)
            case ast.BoolOp(joiner, values):
                reaches = [self._reach_under(value, wanted) for value in values]
                if isinstance(joiner, ast.And) == wanted:
                    return min(reaches)
                if max(reaches) is not Reach.UNSURE:
                    return max(reaches)
        if test not in self._probes:
            return Reach.UNSURE
        return Reach.TRUSTS_JUDGE if test in self._asks_the_judge else Reach.GUARDED

    @cached_property
    def _exit_before(self) -> dict[ast.AST, ast.If]:
        """Map a statement to the last `if ...: return` above it in its block."""
        found: dict[ast.AST, ast.If] = {}
        exits = {n for n in self._tree.nodes(ast.If) if isinstance(n.body[-1], ast.Return)}
        blocks = {block[0]: block for block in map(self._tree.scopes.block_of, exits)}
        for block in blocks.values():
            for above, statement in pairwise(block):
                if isinstance(above, ast.If) and above in exits:
                    found[statement] = above
                elif above in found:
                    found[statement] = found[above]
        return found

    @cached_property
    def _probes(self) -> set[ast.AST]:
        calls = (call for _, call in self._tree.method_calls(*_PROBING_METHODS))
        return self._bindings.derived([*self._names.uses(*_PROBES), *calls], _CARRIERS)

    @cached_property
    def _asks_the_judge(self) -> set[ast.AST]:
        flags = [node for node in self._tree.nodes(ast.Constant) if node.value == "ONLINE_JUDGE"]
        return self._bindings.derived([*flags, *self._names.uses("builtins.__debug__")], _CARRIERS)


def _names_in(nodes: Sequence[ast.expr]) -> set[str]:
    return {node.id for node in subtrees(nodes) if isinstance(node, ast.Name)}
