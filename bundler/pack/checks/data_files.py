"""Reads of files that are on the user's machine and will not be on the judge."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from bundler.base.inputs import is_file
from bundler.gate.concern import Concern
from bundler.pack.link.graph import Graph, Part
from bundler.pack.scan.path_values import Paths
from bundler.pack.scan.program import Module
from bundler.program.estimates.control import Reach
from bundler.program.proofs.constants.open_modes import open_mode
from bundler.program.request import Target
from bundler.program.stdlib import IMPORT_ERRORS, is_stdlib
from bundler.program.text.nodes import Function, top_level

_READS_PACKAGE_DATA = ("pkgutil.get_data", "importlib.resources.", "pkg_resources.")
_OPENERS = ("builtins.open", "io.open", "codecs.open")
_FILE_ERRORS = ("FileNotFoundError", "OSError", "IOError", "EnvironmentError")
_FIX = (
    "open it only `if os.path.exists(...)`, or put the data in a Python module; "
    "for the problem's own input, set input_file"
)
_MESSAGES = {
    Reach.SURE: "this reads {}, which the judge will not have",
    Reach.UNSURE: "this may read {}, which the judge will not have",
    Reach.TRUSTS_JUDGE: "this reads {} on most judges, which set no ONLINE_JUDGE or other sign",
}
_SYSTEM_NAMES = {"windows": ("nt", "win32", "Windows"), "linux": ("posix", "linux", "Linux")}


def data_file_reads(
    parts: Sequence[Part], graph: Graph, target: Target
) -> Iterator[tuple[Module, Concern]]:
    """Refuse a read that is sure to happen, and warn of one that may."""
    folder = graph.program.main.path.parent
    nodes = [(Paths(p.module, graph.names, folder), n) for p in parts for n in ast.walk(p.node)]
    found: list[tuple[Module, ast.AST, str, Reach]] = []
    helpers: list[tuple[Paths, ast.expr]] = []  # reads of a path that a function is given
    for paths, call in nodes:
        if isinstance(call, ast.Call):
            module = paths.module
            if name := _file_read_by(call, paths, target):
                found.append((module, call, name, _reach(call, module, target)))
            elif (path := _given_path(call, paths)) and _reach(
                call, module, target
            ) > Reach.GUARDED:
                helpers.append((paths, path))
    for paths, node in nodes if helpers else ():
        for argument in _passed_to_own_code(node, paths):
            text, module = paths.text(argument), paths.module
            files = (_file_for(text, *helper) for helper in helpers if text)
            if name := next((f.name for f in files if f and _is_data(f, module, target)), None):
                # Which function gets the argument is not followed, so this never refuses.
                reach = min(_reach(argument, module, target), Reach.UNSURE)
                found.append((module, argument, name, reach))
    for module, node, name, reach in found:
        if reach is not Reach.GUARDED:
            message = _MESSAGES[reach].format(name)
            yield module, Concern("data-file", node, message, _FIX, refuses=reach is Reach.SURE)


def _given_path(call: ast.Call, paths: Paths) -> ast.expr | None:
    """Return the path that a function reads, if it may depend on the function's arguments."""
    path = _path_read_by(call, paths.names.dotted(paths.module, call.func) or "")
    is_in_function = bool(path and _parameters(path, paths.module))
    is_unknown = path and not isinstance(path, ast.Constant) and not paths.evaluate(path)
    return path if is_in_function and is_unknown else None


def _parameters(node: ast.AST, module: Module) -> list[str]:
    """Name the parameters of the functions around a node."""
    functions = (each for each in module.scopes.ancestors(node) if isinstance(each, Function))
    return [n.arg for each in functions for n in ast.walk(each.args) if isinstance(n, ast.arg)]


def _passed_to_own_code(node: ast.AST, paths: Paths) -> list[ast.expr]:
    match node:
        case ast.arguments(defaults=defaults, kw_defaults=named):
            return [*defaults, *filter(None, named)]
        case ast.Call(function, given, keywords):
            callee = paths.names.dotted(paths.module, function) or "__main__"
            if top_level(callee) == "__main__" or not is_stdlib(callee):
                return [*given, *(keyword.value for keyword in keywords)]
    return []


def _file_for(text: str, paths: Paths, path: ast.expr) -> Path | None:
    """Guess what a helper reads when it is given `text`, as in `open(name + ".txt")`."""
    known = dict.fromkeys(_parameters(path, paths.module), text)
    return paths._replace(known=known).evaluate(path) or paths.evaluate(ast.Constant(text))


def _is_data(file: Path, module: Module, target: Target) -> bool:
    is_stream = file.is_relative_to("/dev")
    is_given = file.name in (target.input_file, target.output_file)
    is_itself = module.is_main and file == module.path
    return not (is_stream or is_given or is_itself) and is_file(file)


def _reach(call: ast.expr, module: Module, target: Target) -> Reach:
    control = module.facts.estimated.control
    # A library's function is kept only if some other module uses it.
    reach = control.reach(call, _FILE_ERRORS, Reach.UNSURE if module.is_main else Reach.SURE)
    match next(control.conditions(call), None):
        case ast.expr() as test, True if not control.survives(call, *_FILE_ERRORS):
            match module.facts.bindings.resolved(test):
                case ast.Compare(_, [ast.Eq()], [ast.Constant(system)]):
                    if system in _SYSTEM_NAMES.get(target.judge.os or "", ()):
                        return Reach.UNSURE  # `os.name == "nt"` holds on Codeforces too
    # In `try: import mydebug; open(...)`, the import may be the guard.
    return min(reach, Reach.UNSURE) if control.survives(call, *IMPORT_ERRORS) else reach


def _file_read_by(call: ast.Call, paths: Paths, target: Target) -> str | None:
    module = paths.module
    function = paths.names.dotted(module, call.func) or ""
    if function.startswith(_READS_PACKAGE_DATA):
        return "a package's data file"
    if not (path := _path_read_by(call, function)):
        return None
    if file := paths.evaluate(path):
        return file.name if _is_data(file, module, target) else None
    if not module.is_main and module.scopes.uses_of("__file__"):
        return None if isinstance(path, ast.Constant) else "a file beside its source"
    return None


def _path_read_by(call: ast.Call, function: str) -> ast.expr | None:
    match call:
        case ast.Call(_, [path, *_]) if function in _OPENERS:
            mode = open_mode(call)
        case ast.Call(_, [], [ast.keyword("file", path), *_]) if function in _OPENERS:
            mode = open_mode(call)
        case ast.Call(ast.Attribute(path, "open")):
            mode = open_mode(call, 0)
        case ast.Call(ast.Attribute(path, "read_text" | "read_bytes")):
            mode = "r"
        case _:
            return None
    return path if "r" in (mode or "r") else None
