"""What rules out all tuning: ways for a program to watch its own names, streams or shutdown.

Modules are trusted from a list, so one that nobody thought of costs speed, never a verdict.
"""

import ast
import sys
from collections.abc import Iterator, Set

from bundler.pack.tune.survey import Obstacle, Reference, Survey

# These touch no standard stream, start nothing, and leave their caller's namespace alone.
_QUIET_MODULES = """
    __future__ __pypy__ abc array base64 binascii bisect calendar cmath collections contextlib copy
    contextvars
    dataclasses datetime decimal difflib enum fractions functools graphlib hashlib heapq itertools
    json keyword math numbers operator pprint pypyjit queue random re resource secrets statistics
    string struct textwrap time types typing unicodedata warnings zlib
"""
_QUIET_PACKAGES = (
    "acl_cpp atcoder bitarray more_itertools mpmath networkx numpy scipy sortedcontainers"
)
_QUIET_MEMBERS = {
    "_thread": "get_ident",
    "gc": "collect disable enable freeze set_threshold",
    "io": "BytesIO IOBase StringIO",
    "os": "environ fstat getcwd getenv getlogin getpid name path read urandom",
    "sys": """argv exit float_info get_int_max_str_digits getrecursionlimit getsizeof hash_info
        hexversion
        implementation intern maxsize platform set_int_max_str_digits setrecursionlimit stderr stdin
        stdout.flush stdout.write stdout.writelines version version_info""",
    "traceback": "print_exc",
    "threading": "get_ident local stack_size",
}
STAR_SAFE = frozenset(_QUIET_MODULES.split())
_TRUSTED = STAR_SAFE.union(
    _QUIET_PACKAGES.split(),
    (f"{module}.{name}" for module, names in _QUIET_MEMBERS.items() for name in names.split()),
)
_REFLECTIVE_BUILTINS = "__builtins__ __import__ breakpoint dir eval exec globals help locals vars"
# Each reaches a frame or a namespace, runs code at shutdown, or swaps a stream.
_RISKY_WORDS = """
    __builtins__ __closure__ __code__ __del__ __globals__ __qualname__ __self__ __stdin__
    __stdout__ __traceback__ cr_frame get_type_hints gi_frame redirect_stdout singledispatch
    _exit _getframe /dev/stdout
"""


def hazards(survey: Survey, local_modules: Set[str]) -> Iterator[Obstacle]:
    for name in _REFLECTIVE_BUILTINS.split():
        for use in survey.builtin_reads(name):
            # `dir` is also a favourite name for a list of directions.
            if name not in survey.scopes.module.bound or survey.call_of(use.node):
                yield survey.obstacle(use.node, f"uses {name}")
    risky = set(_RISKY_WORDS.split())
    for word, node in survey.words():
        if word in risky:
            yield survey.obstacle(node, f"uses {word}")
    for reference in survey.references:
        if not _is_harmless(survey, reference, local_modules):
            yield survey.obstacle(reference.node, f"uses {reference.path}")
    for alias, path in survey.imports.items():
        if alias.name == "*" and path.removesuffix(".*") not in STAR_SAFE | {"sys"}:
            yield survey.obstacle(alias, f"imports * from {path.removesuffix('.*')}")
    yield from _stray_streams(survey)
    yield from _written_files(survey)
    guarded = survey.within(ast.Try, ast.With)
    for pause in survey.nodes(ast.Yield, ast.YieldFrom, ast.Await):
        if pause in guarded:
            yield survey.obstacle(pause, "suspends a generator that may resume at shutdown")


def exported_hazards(library: Survey, local_modules: Set[str]) -> Iterator[Obstacle]:
    """Find what a library hands to other modules under a name that they cannot judge."""
    for alias, path in library.imports.items():
        is_plain = isinstance(library.parents[alias], ast.Import) and not alias.asname
        is_local = path.partition(".")[0] in {"", *local_modules}
        if not (is_plain or is_local or _is_trusted(path)) or path.startswith("sys.std"):
            yield library.obstacle(alias, f"imports {path}")


def replaced_streams(survey: Survey) -> list[Reference]:
    """Return the targets of `sys.stdin = ...` and `sys.stdout = ...`."""
    return [
        reference
        for reference in survey.references
        if reference.path in ("sys.stdin", "sys.stdout") and _is_stored(reference.node)
    ]


def other_readers(survey: Survey) -> Iterator[Obstacle]:
    """Find what may read standard input without naming `sys.stdin`."""
    for reference in survey.references:
        if reference.path == "os.read":
            yield survey.obstacle(reference.node, "uses os.read")
    for use in survey.builtin_reads("open"):
        call = survey.call_of(use.node)
        if not (call and call.args and _is_file_name(call.args[0])):
            yield survey.obstacle(use.node, "may open standard input")
    for node in survey.nodes(ast.Constant):
        if isinstance(node.value, str) and node.value.startswith(("/dev/", "/proc/")):
            yield survey.obstacle(node, "may open standard input")


def _is_trusted(path: str) -> bool:
    parts = path.split(".")
    return any(".".join(parts[:length]) in _TRUSTED for length in (1, 2, 3))


def _is_harmless(survey: Survey, reference: Reference, local_modules: Set[str]) -> bool:
    first, *rest = reference.path.split(".")
    if first in local_modules or not first:  # surveyed by itself, unless it lends its imports
        lent = next((i for i, part in enumerate(rest) if part in sys.stdlib_module_names), None)
        if lent is None:
            return True
        reference = reference._replace(path=".".join(rest[lent:]))
        if reference.is_under("sys.stdin"):
            return False
    parent = survey.parents[reference.node]
    if reference.is_under("sys.stdin", "sys.stdout") and _is_stored(reference.node):
        return reference.path.count(".") == 1 and _opens_text_file(survey, parent)
    if reference.path == "sys.stdout":
        match parent, survey.parents[parent]:
            case ast.keyword("file"), ast.Call(ast.Attribute(attr="print_exc")):
                return True
            case ast.keyword("file"), ast.Call(function):
                return survey.scopes.is_builtin(function, "print")
        return False
    if reference.path == "threading.Thread":
        return _runs_alone(survey, reference.node)
    return _is_trusted(reference.path)


def _stray_streams(survey: Survey) -> Iterator[Obstacle]:
    """Find `x.stdin` and `x.stdout` where `x` is not known to be `sys`."""
    known = {r.node for r in survey.references if r.path.startswith("sys.")}
    for node in survey.nodes(ast.Attribute):
        if node.attr in ("stdin", "stdout"):
            outer: ast.AST = node
            while isinstance(survey.parents[outer], ast.Attribute):
                outer = survey.parents[outer]
            if outer not in known:
                yield survey.obstacle(node, f"may reach sys.{node.attr} by another name")


def _written_files(survey: Survey) -> Iterator[Obstacle]:
    """Find files that may be standard output, or that only the order of shutdown flushes."""
    streams = {survey.parents[reference.node] for reference in replaced_streams(survey)}
    for use in survey.builtin_reads("open"):
        call = survey.call_of(use.node)
        if call and _mode(call) in ("r", "rt", "rb"):
            continue
        holder = call and call.args and _is_file_name(call.args[0]) and survey.parents[call]
        if not (isinstance(holder, ast.withitem) or holder in streams):
            yield survey.obstacle(use.node, "may open a file for writing")


def _mode(call: ast.Call) -> object:
    given = [*call.args[1:2], *(k.value for k in call.keywords if k.arg in ("mode", None))]
    if any(isinstance(argument, ast.Starred) for argument in call.args):
        return None
    return getattr(given[0], "value", None) if given else "r"


def _is_stored(node: ast.expr) -> bool:
    return not isinstance(vars(node)["ctx"], ast.Load)


def _is_file_name(node: ast.expr) -> bool:
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return is_text and not vars(node)["value"].lower().startswith(("/dev/", "/proc/", "con"))


def _opens_text_file(survey: Survey, statement: ast.AST) -> bool:
    match statement:
        case ast.Assign([_], ast.Call(function, [name, *rest], []) as call) if len(rest) < 2:
            is_plain = _is_file_name(name) and _mode(call) in ("r", "w", "a")
            return is_plain and survey.scopes.is_builtin(function, "open")
    return False


def _runs_alone(survey: Survey, thread_class: ast.expr) -> bool:
    """Recognise a thread made for its stack: whoever starts it waits for it, or is finished."""
    call = survey.call_of(thread_class)
    if not call or any(k.arg not in ("target", "args", "kwargs", "name") for k in call.keywords):
        return False
    match survey.parents[call]:
        case ast.Attribute(attr="start") as method if start := survey.call_of(method):
            return _is_last(survey, survey.parents[start])
        case ast.Assign([ast.Name(name)]) as statement:
            block = survey.scopes.block_of(statement)
            after = block[block.index(statement) + 1 :][:2]
            texts = [survey.source.segment(following) for following in after]
            if texts == [f"{name}.start()"]:
                return _is_last(survey, after[0])
            return texts == [f"{name}.start()", f"{name}.join()"]
    return False


def _is_last(survey: Survey, node: ast.AST) -> bool:
    while isinstance(node, ast.Expr | ast.If) and survey.scopes.block_of(node)[-1] is node:
        node = survey.parents[node]
    return isinstance(node, ast.Module)
