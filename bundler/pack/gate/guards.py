"""The code that is ready for a module or a name to be missing."""

import ast
from collections.abc import Iterator, Sequence
from functools import cached_property

from bundler.pack.gate.program import Definition, Program, subtrees

_MISSING = {"ImportError", "ModuleNotFoundError", "AttributeError", "NameError"}
_ANYTHING = {"Exception", "BaseException"}
# A condition that reads one of these asks where the program is running.
_PROBES = (
    "builtins.hasattr", "builtins.getattr", "builtins.__debug__", "importlib.util.find_spec",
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
        probes = self._probes()
        roots: list[ast.AST] = []
        left: set[ast.AST] = set()
        for node in self._program.nodes_named("If", "IfExp", "BoolOp"):
            if (node.values[0] if isinstance(node, ast.BoolOp) else node.test) not in probes:
                continue
            roots.append(node)
            function = self._program.parents[node]
            returns_early = isinstance(node, ast.If) and isinstance(node.body[-1], ast.Return)
            if returns_early and isinstance(function, Definition) and function not in left:
                left.add(function)
                roots += function.body[function.body.index(node) :]
        return subtrees(roots)

    def _probes(self) -> set[ast.AST]:
        """Collect the expressions that depend on the platform, or on a switch such as LOCAL."""
        program = self._program
        stack: list[ast.AST] = [*program.references(*_PROBES)]
        stack += [call for call in program.calls("builtins.dir", "builtins.vars") if call.args]
        for variable, values in program.values.items():
            is_switch = variable and variable[0] is program.scopes.module and variable[1].isupper()
            if is_switch and all(isinstance(value, ast.Constant) for value in values):
                stack += [read for read in program.reads[variable] if _is_test(program, read)]
        found: set[ast.AST] = set()
        flags = set()
        while stack:
            node = stack.pop()
            if node in found:
                continue
            found.add(node)
            match program.parents[node]:
                case ast.expr() as parent:
                    stack.append(parent)
                case ast.Assign([ast.Name() as target]) if program.variable(target) not in flags:
                    flags.add(program.variable(target))
                    stack += program.reads[program.variable(target)]
        return found


def _is_test(program: Program, node: ast.expr) -> bool:
    return isinstance(program.parents[node], ast.If | ast.IfExp | ast.BoolOp | ast.UnaryOp)


def _names_in(nodes: Sequence[ast.expr]) -> set[str]:
    return {node.id for node in subtrees(nodes) if isinstance(node, ast.Name)}
