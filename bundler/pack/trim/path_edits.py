"""Leave out the edits of `sys.path`: a bundle needs no folders, and on the judge they may fail."""

import ast
from collections.abc import Collection

from bundler.pack.scan.path_values import Paths
from bundler.pack.scan.program import Module
from bundler.pack.scan.sys_path import path_edits
from bundler.program.proofs.names import is_under
from bundler.program.text.nodes import subtrees

# What may go into a path. None of it changes anything but `sys.path`.
_PATH_TOOLS = (
    "os.fspath", "os.getcwd", "os.getenv", "os.pardir", "os.path", "os.sep", "sys.path",
    *(f"builtins.{name}" for name in ("__file__", "len", "list", "next", "range", "str")),
)  # fmt: skip
_PATH_OBJECTS = ("os.environ", "pathlib", "pathlib.Path", "sys.argv")
_PATH_METHODS = {
    "Path", "absolute", "as_posix", "cwd", "exists", "expanduser", "find", "format", "get", "home",
    "index", "is_dir", "join", "joinpath", "partition", "replace", "resolve", "rfind", "rindex",
    "rpartition", "rsplit", "rstrip", "split", "with_name",
}  # fmt: skip


def removable_edits(
    paths: Paths, used_elsewhere: Collection[str]
) -> tuple[set[ast.stmt], set[ast.stmt]]:
    """Return the edits that the scan followed, and the statements that make up the others.

    Both are empty if something else uses `sys.path`, and so could tell.
    """
    module = paths.module
    followed = {edit.statement for edit in path_edits(paths)}
    inside, uses = subtrees(followed), module.facts.names.possible_uses("sys.path")
    others = {module.scopes.statement_of(node) for node in uses if node not in inside}
    if not all(_only_adds_a_folder(each, module) for each in others):
        return set(), set()
    return followed, others | _feeding(others, module, used_elsewhere)


def _only_adds_a_folder(statement: ast.stmt, module: Module) -> bool:
    match statement:
        case (
            ast.Expr(ast.Call(ast.Attribute(path, "append" | "extend" | "insert")))
            | ast.AugAssign(path)
            | ast.Assign([path])
            | ast.If(ast.Compare(_, [ast.NotIn()], [path]), [ast.Expr()], [])
        ) if module.facts.names.means(path) == "sys.path":
            return _assignments_behind(statement, module) is not None
    return False


def _feeding(
    edits: set[ast.stmt], module: Module, used_elsewhere: Collection[str]
) -> set[ast.stmt]:
    """Find the assignments, such as `root = Path(__file__).parts[:3]`, that only the edits use."""
    bindings = module.facts.bindings
    found = {each for edit in edits for each in _assignments_behind(edit, module) or ()}
    found = {each for each in found if ast.unparse(each.targets[0]) not in used_elsewhere}
    while True:
        removed = subtrees(edits | found)
        unread = {
            a for a in found if removed.issuperset(bindings.reads[bindings.key(a.targets[0])])
        }
        if unread == found:
            return set(found)
        found = unread


def _assignments_behind(statement: ast.stmt, module: Module) -> set[ast.Assign] | None:
    """Collect the assignments that a statement draws on; None if it does more than make a path."""
    facts = module.facts

    def is_tool(node: ast.AST) -> bool:
        path = facts.names.means(node) or ""
        return is_under(path, *_PATH_TOOLS) or path in _PATH_OBJECTS

    found: set[ast.Assign] = set()
    waiting: list[ast.AST] = [statement]
    while waiting:
        for node in subtrees([waiting.pop()], skip=is_tool):
            match node, facts.parents.get(node):
                case ast.Attribute(attr=name), _ if facts.call_of(node):
                    if name not in _PATH_METHODS:
                        return None
                case ast.GeneratorExp(), ast.Call():
                    pass  # anywhere else, something may go on with what is left of it
                case ast.GeneratorExp() | ast.NamedExpr() | ast.Yield() | ast.YieldFrom(), _:
                    return None
                case ast.Name(ctx=ast.Load()), _:
                    if facts.scopes.use_of[node].owner.kind == "comprehension":
                        continue
                    value = facts.bindings.only_value(node)
                    assignment = value and facts.parents[value]
                    if not isinstance(assignment, ast.Assign) or len(assignment.targets) > 1:
                        return None
                    if assignment not in found:
                        found.add(assignment)
                        waiting.append(assignment)
    return found
