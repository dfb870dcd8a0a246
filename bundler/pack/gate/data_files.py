"""Reads of files that are on the user's machine and will not be on the judge."""

import ast

from bundler.pack.model import Target
from bundler.pack.scan.path_values import Paths

_READS_PACKAGE_DATA = ("pkgutil.get_data", "importlib.resources.", "pkg_resources.")
_OPENERS = ("builtins.open", "io.open", "codecs.open")


def data_file_read_by(call: ast.Call, paths: Paths, target: Target) -> str | None:
    """Name the file that a call reads whenever it is reached, if it is such a file."""
    module = paths.module
    function = paths.names.dotted(module, call.func) or ""
    if function.startswith(_READS_PACKAGE_DATA):
        return "a package's data file"
    path = _path_read_by(call, function)
    if not path or any(map(_is_a_choice, module.scopes.ancestors(call))):
        return None
    if file := paths.evaluate(path):
        is_stream = file.is_relative_to("/dev")
        is_given = file.name in (target.input_file, target.output_file)
        is_itself = module.is_main and file == module.path
        return file.name if file.is_file() and not (is_stream or is_given or is_itself) else None
    if not module.is_main and module.scopes.uses_of("__file__"):
        return None if isinstance(path, ast.Constant) else "a file beside its source"
    return None


def _path_read_by(call: ast.Call, function: str) -> ast.expr | None:
    match call:
        case ast.Call(_, [path, *rest]) if function in _OPENERS:
            pass
        case ast.Call(ast.Attribute(path, "open" | "read_text" | "read_bytes"), rest):
            pass
        case _:
            return None
    modes = [*rest[:1], *(keyword.value for keyword in call.keywords if keyword.arg == "mode")]
    letters = [set(str(mode.value)) for mode in modes if isinstance(mode, ast.Constant)]
    return None if any(each <= set("waxbt+") for each in letters) else path


def _is_a_choice(node: ast.AST) -> bool:
    """`if os.path.exists("in.txt"): sys.stdin = open("in.txt")` is to do nothing on the judge."""
    match node:
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return False
    return isinstance(node, ast.If | ast.IfExp | ast.Try)
