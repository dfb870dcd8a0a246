"""Reads of files that are on the user's machine and will not be on the judge."""

import ast
from collections.abc import Iterable, Iterator

from bundler.base.inputs import is_file
from bundler.gate.concern import Concern
from bundler.pack.link.graph import Graph
from bundler.pack.scan.path_values import Paths
from bundler.pack.scan.program import Module
from bundler.program.estimates.control import Reach
from bundler.program.proofs.constants.open_modes import open_mode
from bundler.program.request import Target
from bundler.program.stdlib import IMPORT_ERRORS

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
    calls: Iterable[ast.Call], module: Module, graph: Graph, target: Target
) -> Iterator[Concern]:
    """Refuse a read that is sure to happen, and warn of one that may."""
    paths = Paths(module, graph.names, graph.program.main.path.parent)
    for call in calls:
        if name := _file_read_by(call, paths, target):
            reach = _reach(call, module, target)
            if reach is not Reach.GUARDED:
                message = _MESSAGES[reach].format(name)
                yield Concern("data-file", call, message, _FIX, refuses=reach is Reach.SURE)


def _reach(call: ast.Call, module: Module, target: Target) -> Reach:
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
        is_stream = file.is_relative_to("/dev")
        is_given = file.name in (target.input_file, target.output_file)
        is_itself = module.is_main and file == module.path
        return file.name if not (is_stream or is_given or is_itself) and is_file(file) else None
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
