"""The code that is ready for a module or a name to be missing."""

import ast
from collections.abc import Iterator, Sequence
from functools import cached_property

from bundler.pack.gate.program import Definition, Program, subtrees

_MISSING = {"ImportError", "ModuleNotFoundError", "AttributeError", "NameError"}
_ANYTHING = {"Exception", "BaseException"}
# A condition that reads one of these asks where the program is running.
_PROBES = (
    "builtins.__debug__", "builtins.dir", "builtins.getattr", "builtins.hasattr",
    "importlib.util.find_spec",
    "os.environ", "os.getcwd", "os.getenv", "os.getlogin", "os.name", "os.path.exists",
    "os.path.isfile", "platform", "platform.python_implementation", "platform.system", "sys.argv",
    "sys.builtin_module_names", "sys.hexversion", "sys.implementation", "sys.modules",
    "sys.platform", "sys.version", "sys.version_info", "typing.TYPE_CHECKING",
)  # fmt: skip


class Guards:
    def __init__(self, program: Program) -> None:
        self._program = program

    def cover(self, node: ast.AST) -> bool:
        """Tell whether a node's failure is caught, or it runs only after a look at the platform."""
        is_import = isinstance(node, ast.alias | ast.Import | ast.ImportFrom | ast.Try)
        return node in self._conditional or node in (self._imports if is_import else self._names)

    @cached_property
    def _imports(self) -> set[ast.AST]:
        return self._caught({"ImportError", "ModuleNotFoundError"})

    @cached_property
    def _names(self) -> set[ast.AST]:
        return self._caught({"AttributeError", "NameError", "TypeError", "ValueError", "OSError"})

    def _caught(self, errors: set[str]) -> set[ast.AST]:
        roots: list[ast.AST] = []
        for body, caught, fallback in self._attempts():
            if caught & _MISSING:
                roots += fallback
            # Around a loop, a handler is there for the end of the input, and hides a missing name.
            has_loop = any(isinstance(statement, ast.For | ast.While) for statement in body)
            if caught & errors & _MISSING or (caught & (errors | _ANYTHING) and not has_loop):
                roots += body
        return subtrees(roots, skip=lambda node: isinstance(node, Definition | ast.Lambda))

    def _attempts(self) -> Iterator[tuple[list[ast.stmt], set[str], list[ast.stmt]]]:
        """Yield blocks, the errors that they survive, and the code that then runs instead."""
        for node in self._program.nodes_named("Try", "TryStar"):
            for handler in node.handlers:
                if not isinstance(handler.body[-1], ast.Raise):
                    caught = _names_in([handler.type]) if handler.type else _ANYTHING
                    yield node.body, caught, handler.body
        for call in self._program.calls("contextlib.suppress"):
            block = self._program.parents[self._program.parents[call]]
            if isinstance(block, ast.With):
                yield block.body, _names_in(call.args), []

    @cached_property
    def _conditional(self) -> set[ast.AST]:
        program = self._program
        probes = program.derived(program.references(*_PROBES), ast.expr)
        switched_off = [node for node in program.nodes(ast.If) if self._is_switched_off(node.test)]
        roots: list[ast.AST] = [statement for node in switched_off for statement in node.body]
        left: set[ast.AST] = set()
        for node in program.nodes_named("If", "IfExp", "BoolOp"):
            if (node.values[0] if isinstance(node, ast.BoolOp) else node.test) not in probes:
                continue
            roots.append(node)
            function = program.parents[node]
            returns_early = isinstance(node, ast.If) and isinstance(node.body[-1], ast.Return)
            if returns_early and isinstance(function, Definition) and function not in left:
                left.add(function)
                roots += function.body[function.body.index(node) :]
        return subtrees(roots)

    def _is_switched_off(self, test: ast.expr) -> bool:
        value = self._program.only_value(test) if isinstance(test, ast.Name) else test
        return isinstance(value, ast.Constant) and not value.value


def _names_in(nodes: Sequence[ast.expr]) -> set[str]:
    return {node.id for node in subtrees(nodes) if isinstance(node, ast.Name)}
