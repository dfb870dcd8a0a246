"""What the judge's machine lacks: packages, and the parts of Python made for another system."""

import ast
from collections.abc import Collection, Iterator

from bundler.base.judges import GENERIC, RUNTIME_TITLES, Judge
from bundler.gate.concern import Concern
from bundler.program.facts import Facts
from bundler.program.request import Target
from bundler.program.stdlib import CPYTHON_MODULES, PYPY_MODULES, is_stdlib

_CPYTHON_NAMES = ("sys.getrefcount", "sys.getsizeof")
_MODULES_MISSING_ON = {
    "linux": {"msvcrt", "nt", "winreg", "winsound"},
    "windows": {
        "crypt", "curses", "fcntl", "grp", "nis", "posix", "pty", "pwd", "readline", "resource",
        "spwd", "syslog", "termios", "tty",
    },
}  # fmt: skip
_UNIX_NAMES = (
    "mmap.MAP_PRIVATE", "mmap.MAP_SHARED", "mmap.PROT_READ", "mmap.PROT_WRITE",
    "os.fork", "os.forkpty", "os.geteuid", "os.getuid", "os.killpg", "os.mkfifo", "os.nice",
    "os.pread", "os.pwrite", "os.readv", "os.sched_getaffinity", "os.sched_setaffinity",
    "os.sendfile", "os.setsid", "os.splice", "os.sysconf", "os.uname", "os.wait", "os.wait4",
    "os.writev", "select.epoll", "select.poll", "signal.ITIMER_REAL", "signal.SIGALRM",
    "signal.SIGKILL", "signal.SIGPIPE", "signal.SIGUSR1", "signal.SIGVTALRM", "signal.SIGXCPU",
    "signal.alarm", "signal.pause", "signal.setitimer", "time.clock_gettime",
    "time.clock_gettime_ns",
)  # fmt: skip
_STACK_LIMIT = 256 << 20  # bytes; from here on, `threading.stack_size` raises on Windows
_GUARD = "do without it, or wrap it in try/except"


def missing_on_machine(facts: Facts, target: Target, inlined: Collection[str]) -> Iterator[Concern]:
    concerns = list(_other_system(facts, target.judge, inlined))
    if target.judge.key != GENERIC:
        concerns += _packages(facts, target, inlined)
    if target.runtime_name == "pypy":
        concerns += _cpython_modules(facts, inlined)
    if target.judge.os == "windows":
        concerns += _big_stacks(facts, target.judge)
    failing = {facts.parents[concern.node] for concern in concerns}
    for concern in concerns:
        block = facts.parents[concern.node]
        # In `try: import numpy / except ImportError: import scipy`, both may be missing.
        is_needed = isinstance(block, ast.ExceptHandler) and facts.parents[block] in failing
        if not facts.estimated.control.is_guarded(
            facts.parents[block] if is_needed else concern.node
        ):
            yield concern


def _packages(facts: Facts, target: Target, inlined: Collection[str]) -> Iterator[Concern]:
    judge, runtime = target.judge, target.runtime
    on_pypy = target.runtime_name == "pypy"
    if on_pypy:
        for use, function in facts.names.lookups(_CPYTHON_NAMES):
            yield Concern("missing-name", use, f"{function} does not work on PyPy", _GUARD)
    for node, package in facts.names.modules():
        is_standard = is_stdlib(package) and (on_pypy or package not in PYPY_MODULES)
        if is_standard or package in runtime.packages or package in inlined:
            continue
        confirmed = "packages" not in runtime.unconfirmed or package in PYPY_MODULES
        message = (
            f"{judge.name} {'has' if confirmed else 'probably has'} no package '{package}' "
            f"for {RUNTIME_TITLES[target.runtime_name]}"
        )
        fix = "do without it, or wrap the import in try/except ImportError"
        for name, other in judge.runtimes.items():
            if package in other.packages or (name == "pypy" and package in PYPY_MODULES):
                fix = f'{RUNTIME_TITLES[name]} has it: set runtime = "{name}" in problem.toml'
        yield Concern("missing-package", node, message, fix, refuses=confirmed)


def _cpython_modules(facts: Facts, inlined: Collection[str]) -> Iterator[Concern]:
    """Only warn, as a newer PyPy may have gained some of them."""
    for node, module in facts.names.modules():
        if module in CPYTHON_MODULES and module not in inlined:
            public = module.removeprefix("_")
            has_twin = is_stdlib(public) and public not in CPYTHON_MODULES
            fix = f"write {public} in place of {module}" if has_twin else _GUARD
            message = f"'{module}' is a part of CPython, and PyPy probably lacks it"
            yield Concern("missing-package", node, message, fix)


def _other_system(facts: Facts, judge: Judge, inlined: Collection[str]) -> Iterator[Concern]:
    if not judge.os:
        return
    confirmed = "os" not in judge.unconfirmed
    runs = f"{judge.name} {'runs' if confirmed else 'probably runs'} on {judge.os.title()}"

    def lacks(node: ast.AST, what: str, fix: str = _GUARD) -> Concern:
        return Concern("wrong-os", node, f"{runs}, which has no {what}", fix, refuses=confirmed)

    for node, module in facts.names.modules():
        if module in _MODULES_MISSING_ON[judge.os] and module not in inlined:
            yield lacks(node, f"module '{module}'")
    if judge.os == "windows":
        yield from (lacks(use, name) for use, name in facts.names.lookups(_UNIX_NAMES))
        for call in facts.names.calls("builtins.open", "io.open", "os.open"):
            match call.args:
                case [ast.Constant(str(path)), *_] if path.startswith(("/dev/", "/proc/")):
                    yield lacks(call, path, "use sys.stdin, sys.stdout or os.devnull")


def _big_stacks(facts: Facts, judge: Judge) -> Iterator[Concern]:
    fix = "ask for 128 MB at most, or recurse without a thread"
    for call in facts.names.calls("threading.stack_size", "_thread.stack_size"):
        size = (facts.numbers.of(call.args[0]) if call.args else None) or 0
        if size >= _STACK_LIMIT:
            message = (
                f"{judge.name} runs on Windows, where a stack of 256 MB or more raises ValueError"
            )
            yield Concern("wrong-os", call, message, fix, refuses="os" not in judge.unconfirmed)
        elif size > _STACK_LIMIT / 2:
            message = f"on Windows all {size / 2**20:.0f} MB of this stack count as memory"
            yield Concern("big-stack", call, message, fix)
