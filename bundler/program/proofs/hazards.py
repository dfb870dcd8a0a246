"""The ways in which a program could notice a rewrite, sorted by what they can see.

Modules are trusted from a list, so one that nobody thought of costs speed, never a verdict.
"""

import ast
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto

from bundler.program import stdlib
from bundler.program.facts import Facts
from bundler.program.proofs.names import is_under
from bundler.program.proofs.reflection import SEES_TUNING_BUILTINS, SEES_TUNING_WORDS
from bundler.program.proofs.streams import stray_streams, switches, written_files
from bundler.program.text.nodes import is_read, lineage, subtrees, top_level
from bundler.program.tree import Obstacle


class Hazard(Enum):
    REFLECTION = auto()  # variables, functions or frames, reached by name: `eval`, `__code__`
    STREAMS = auto()  # the standard streams' buffers: `sys.stdout.buffer`, `os.write`, `os._exit`
    SHUTDOWN = auto()  # when objects die, or code that runs after the last line: `__del__`
    THREADS = auto()  # code that runs beside other code
    UNKNOWN_CODE = auto()  # a module that is not on the list, and so could do any of those


Found = tuple[Hazard, Obstacle]
# These can change a variable or a builtin where the source does not show it.
UNSEEN_WRITES = frozenset({Hazard.REFLECTION, Hazard.UNKNOWN_CODE, Hazard.THREADS})

# These touch no standard stream, start nothing, and leave their caller's namespace alone.
_QUIET = """
    __future__ __pypy__ abc array base64 binascii bisect calendar cmath collections contextlib
    contextvars copy dataclasses datetime decimal difflib enum fractions functools graphlib hashlib
    heapq itertools json keyword math numbers operator platform pprint pypyjit queue random re
    resource secrets statistics string struct textwrap time types typing unicodedata warnings zlib

    acl_cpp atcoder bitarray more_itertools mpmath networkx numpy scipy sortedcontainers

    _thread.get_ident gc.collect gc.disable gc.enable gc.freeze gc.set_threshold io.BytesIO
    io.IOBase io.StringIO os.environ os.fstat os.getcwd os.getenv os.getlogin os.getpid os.name
    os.path os.read os.urandom sys.argv sys.exit sys.float_info sys.get_int_max_str_digits
    sys.getrecursionlimit sys.getsizeof sys.hash_info sys.hexversion sys.implementation sys.intern
    sys.maxsize sys.platform sys.pypy_version_info sys.set_int_max_str_digits sys.setrecursionlimit
    sys.stderr sys.stdin sys.stdout.flush sys.stdout.write sys.stdout.writelines sys.version
    sys.version_info threading.get_ident threading.local threading.stack_size timeit.default_timer
    traceback.print_exc

    _thread.stack_size getpass.getuser os.devnull socket.gethostname sys.builtin_module_names
    sys.gettrace
"""
_TRUSTED = frozenset(_QUIET.split())
_RISKY_PATHS = {
    Hazard.STREAMS: ("sys.stdin", "sys.stdout", "sys.__stdin__", "sys.__stdout__", "os.write"),
    Hazard.SHUTDOWN: ("atexit", "weakref"),
    Hazard.THREADS: ("threading.Thread",),
}
_RISKY_WORDS = {
    Hazard.REFLECTION: SEES_TUNING_WORDS,
    Hazard.STREAMS: {"/dev/stdout", "__stdin__", "__stdout__", "_exit", "redirect_stdout"},
    Hazard.SHUTDOWN: {"__del__"},
}
_PATH_IO = {"open", "read_bytes", "read_text", "write_bytes", "write_text"}


def find_hazards(
    main: Facts, libraries: Sequence[Facts], inlined: Collection[str]
) -> dict[Hazard, Obstacle]:
    """Return the first line of each kind. `inlined` names the top-level modules in `libraries`."""
    found = list(_hazards(main, inlined))
    for library in libraries:
        found += [*_hazards(library, inlined), *_lent(library, inlined)]
    first: dict[Hazard, Obstacle] = {}
    for hazard, obstacle in found:
        first.setdefault(hazard, obstacle)
    return first


def _hazards(facts: Facts, inlined: Collection[str]) -> Iterator[Found]:
    for path in SEES_TUNING_BUILTINS:
        name = path.removeprefix("builtins.")
        for node in facts.names.possible_uses(path):
            # `dir` is also a favourite name for a list of directions.
            if name not in facts.scopes.module.bound or facts.call_of(node):
                yield Hazard.REFLECTION, facts.obstacle(node, f"uses {name}")
    hazard_of = {word: hazard for hazard, words in _RISKY_WORDS.items() for word in words}
    for word, spelt_at in facts.words():
        if word in hazard_of:
            yield hazard_of[word], facts.obstacle(spelt_at, f"uses {word}")
    for alias, module in facts.names.stars.items():
        if stdlib.star_names(module) is None:
            yield Hazard.UNKNOWN_CODE, facts.obstacle(alias, f"imports * from {module}")
    switched = {switch.target for switch in switches(facts)}
    for node, path in facts.names.imported:
        if node not in switched and not _is_harmless(facts, node, path, inlined):
            verb = "uses" if is_read(node) else "replaces"
            yield _hazard_of_path(path), facts.obstacle(node, f"{verb} {path}")
    yield from ((Hazard.STREAMS, obstacle) for obstacle in stray_streams(facts))
    for obstacle in written_files(facts):
        yield from ((Hazard.STREAMS, obstacle), (Hazard.SHUTDOWN, obstacle))
    yield from ((Hazard.SHUTDOWN, obstacle) for obstacle in _own_streams(facts))
    guarded = subtrees(facts.nodes(ast.Try, ast.With))
    for pause in facts.nodes(ast.Yield, ast.YieldFrom, ast.Await):
        if pause in guarded:
            reason = "suspends a generator that may resume at shutdown"
            yield Hazard.SHUTDOWN, facts.obstacle(pause, reason)


def _own_streams(facts: Facts) -> Iterator[Obstacle]:
    """Find a stream of the program's own class, which flushes when it dies, in a variable.

    PyRival's header keeps its streams in `sys.stdout` and in each other, where they outlive all.
    """
    for definition in facts.nodes(ast.ClassDef):
        paths = [path for base in definition.bases for path in facts.names.may_mean(base)]
        if any(is_under(path, "io") for path in paths):
            for read in facts.bindings.reads[facts.bindings.key(definition)]:
                if not _is_kept_by_sys(facts, read):
                    yield facts.obstacle(read, "makes a stream that is flushed when it dies")


def _is_kept_by_sys(facts: Facts, stream_class: ast.expr) -> bool:
    statement = next(n for n in facts.scopes.ancestors(stream_class) if isinstance(n, ast.stmt))
    if not (isinstance(statement, ast.Assign) and facts.call_of(stream_class)):
        return False
    targets = [part for each in statement.targets for part in getattr(each, "elts", [each])]
    return all(
        facts.names.means(target) in ("sys.stdin", "sys.stdout")
        or ast.unparse(target) == "self.buffer"
        for target in targets
    )


def _lent(library: Facts, inlined: Collection[str]) -> Iterator[Found]:
    """Find hazards that another module could import, such as `from os import _exit`."""
    for alias, path in library.names.imports.items():
        is_plain = isinstance(library.parents[alias], ast.Import) and not alias.asname
        is_local = top_level(path) in ("", *inlined)
        if not (is_plain or is_local or _is_trusted(path)) or path.startswith("sys.std"):
            yield _hazard_of_path(path), library.obstacle(alias, f"imports {path}")
    for switch in switches(library):
        if switch.stream != "sys.stderr":
            yield Hazard.STREAMS, library.obstacle(switch.target, f"replaces {switch.stream}")


def _hazard_of_path(path: str) -> Hazard:
    if path == "os._exit":
        return Hazard.STREAMS
    known = (hazard for hazard, paths in _RISKY_PATHS.items() if is_under(path, *paths))
    return next(known, Hazard.UNKNOWN_CODE)


def _is_trusted(path: str) -> bool:
    return not _TRUSTED.isdisjoint(lineage(path))


def _is_harmless(facts: Facts, node: ast.expr, path: str, inlined: Collection[str]) -> bool:
    first, *rest = path.split(".")
    if first in inlined or not first:  # it is searched by itself, unless it lends its imports
        lent = next((index for index, part in enumerate(rest) if stdlib.is_stdlib(part)), None)
        if lent is None:
            return True
        path = ".".join(rest[lent:])
        if is_under(path, "sys.stdin"):
            return False
    if is_under(path, "sys.stdin", "sys.stdout") and not is_read(node):
        return False
    match path, facts.parents[node]:
        case _, ast.Call(function, [owner, _]) if facts.names.is_builtin(function, "hasattr"):
            return node is owner or _is_trusted(path)
        case _, ast.Call(function, [owner, ast.Constant(str(name)), *_]) if node is owner:
            if facts.names.is_builtin(function, "getattr") and not name.startswith("std"):
                return _is_trusted(f"{path}.{name}")
        case "sys.stdout", ast.keyword("file") as keyword:
            printers = ("builtins.print", "traceback.print_exc")
            call = facts.parents[keyword]
            return isinstance(call, ast.Call) and facts.names.means(call.func) in printers
        case "threading.Thread", _:
            return _runs_alone(facts, node)
        case "pathlib.Path" | "pathlib.Path.cwd" | "pathlib.Path.home", _:
            return _PATH_IO.isdisjoint(each.attr for each in facts.nodes(ast.Attribute))
    return _is_trusted(path)


def _runs_alone(facts: Facts, thread_class: ast.expr) -> bool:
    """Recognise a thread made for its stack: whoever starts it waits for it, or is finished."""
    call = facts.call_of(thread_class)
    if not call or any(k.arg not in ("target", "args", "kwargs", "name") for k in call.keywords):
        return False
    match facts.parents[call]:
        case ast.Attribute(attr="start") as method if start := facts.call_of(method):
            return _is_last(facts, facts.parents[start])
        case ast.Assign([ast.Name(name)]) as statement:
            block = facts.scopes.block_of(statement)
            later = block[block.index(statement) + 1 :]
            later = [each for each in later if not _sets_a_limit(facts, each)]
            texts = [ast.unparse(each) for each in later[:2] if isinstance(each, ast.Expr)]
            if len(later) == 1 and texts == [f"{name}.start()"]:
                return _is_last(facts, later[0])
            return texts == [f"{name}.start()", f"{name}.join()"]
    return False


def _sets_a_limit(facts: Facts, statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(function, [size])) if facts.numbers.of(size):
            return facts.names.means(function) in ("threading.stack_size", "sys.setrecursionlimit")
    return False


def _is_last(facts: Facts, node: ast.AST) -> bool:
    while isinstance(node, ast.Expr | ast.If) and facts.scopes.block_of(node)[-1] is node:
        node = facts.parents[node]
    return isinstance(node, ast.Module)
