"""Leave out the edits of `sys.path`: a bundle needs no folders, and on the judge they may fail."""

import ast
from collections.abc import Iterator

from bundler.pack.facts.names import is_under
from bundler.pack.scan.path_values import Paths
from bundler.pack.scan.program import Module
from bundler.pack.scan.sys_path import path_edits
from bundler.pack.text.nodes import subtrees

_PATH_TOOLS = (
    "os.environ", "os.fspath", "os.getcwd", "os.getenv", "os.pardir", "os.path", "os.sep",
    "pathlib", "sys.argv", "sys.path",
    *(f"builtins.{name}" for name in ("__file__", "len", "list", "next", "range", "str")),
)  # fmt: skip


def removable_edits(paths: Paths) -> tuple[set[ast.stmt], set[ast.stmt]]:
    """Return the edits that the scan followed, and the statements that make up the others.

    Both are empty if something else uses `sys.path`, and so could tell.
    """
    module = paths.module
    followed = {edit.statement for edit in path_edits(paths)}
    inside, uses = subtrees(followed), module.facts.names.possible_uses("sys.path")
    others = {_statement_of(node, module) for node in uses if node not in inside}
    if not all(_adds_folder(each, module) for each in others):
        return set(), set()
    return followed, others | _feeding(others, module)


def _statement_of(node: ast.AST, module: Module) -> ast.stmt:
    return next(each for each in module.scopes.ancestors(node) if isinstance(each, ast.stmt))


def _adds_folder(statement: ast.stmt, module: Module) -> bool:
    match statement:
        case (
            ast.Expr(ast.Call(ast.Attribute(path, "append" | "extend" | "insert")))
            | ast.AugAssign(path)
            | ast.Assign([path])
            | ast.If(ast.Compare(_, [ast.NotIn()], [path]), [ast.Expr()], [])
        ) if module.facts.names.means(path) == "sys.path":
            return _assignments_behind(statement, module) is not None
    return False


def _feeding(edits: set[ast.stmt], module: Module) -> set[ast.stmt]:
    """Find the assignments, such as `root = Path(__file__).parts[:3]`, that only the edits use."""
    found = {each for edit in edits for each in _assignments_behind(edit, module) or ()}
    while True:
        removed = subtrees(edits | found)
        reads = module.facts.bindings.reads
        needed = {
            each
            for each in found
            if not removed.issuperset(reads[module.facts.bindings.key(each.targets[0])])
        }
        if not needed:
            return set(found)
        found -= needed


def _assignments_behind(statement: ast.stmt, module: Module) -> set[ast.Assign] | None:
    """Collect the assignments that a statement draws on; None if it does more than make a path."""
    facts = module.facts
    found: set[ast.Assign] = set()
    waiting: list[ast.AST] = [statement]
    while waiting:
        for name in _names_read(waiting.pop(), module):
            value = facts.bindings.only_value(name)
            assignment = value and facts.parents[value]
            if not isinstance(assignment, ast.Assign) or len(assignment.targets) > 1:
                return None
            if assignment not in found:
                found.add(assignment)
                waiting.append(assignment)
    return found


def _names_read(root: ast.AST, module: Module) -> Iterator[ast.AST]:
    """Yield the names that code reads, but for the standard tools for paths and loop variables."""

    def is_tool(node: ast.AST) -> bool:
        return is_under(module.facts.names.means(node) or "", *_PATH_TOOLS)

    for node in subtrees([root], skip=is_tool):
        use = module.scopes.use_of.get(node)
        if use and use.action == "read" and use.owner.kind != "comprehension":
            yield node
