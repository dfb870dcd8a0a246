"""What the judge's machine lacks: packages, and the parts of Python made for another system."""

import ast
import sys
from collections.abc import Collection, Iterator

from bundler.judges import GENERIC
from bundler.pack.gate.guards import Guards
from bundler.pack.gate.program import Finding, Node, Program
from bundler.pack.gate.stdlib import lifetimes
from bundler.pack.model import Target

PYPY_MODULES = {"__pypy__", "_continuation", "cffi", "greenlet", "pypyjit", "stackless"}
_CPYTHON_NAMES = ("sys.getrefcount", "sys.getsizeof")
_MODULES_MISSING_ON = {
    "linux": {"msvcrt", "nt", "winreg", "winsound"},
    "windows": {
        "crypt", "curses", "fcntl", "grp", "nis", "posix", "pty", "pwd", "readline", "resource",
        "spwd", "syslog", "termios", "tty",
    },
}  # fmt: skip
UNIX_NAMES = (
    "mmap.MAP_PRIVATE", "mmap.MAP_SHARED", "mmap.PROT_READ", "mmap.PROT_WRITE",
    "os.fork", "os.forkpty", "os.geteuid", "os.getuid", "os.killpg", "os.mkfifo", "os.nice",
    "os.pread", "os.pwrite", "os.readv", "os.sched_getaffinity", "os.sched_setaffinity",
    "os.sendfile", "os.setsid", "os.splice", "os.sysconf", "os.uname", "os.wait", "os.wait4",
    "os.writev", "select.epoll", "select.poll", "signal.ITIMER_REAL", "signal.SIGALRM",
    "signal.SIGKILL", "signal.SIGPIPE", "signal.SIGUSR1", "signal.SIGVTALRM", "signal.SIGXCPU",
    "signal.alarm", "signal.pause", "signal.setitimer", "time.clock_gettime",
    "time.clock_gettime_ns",
)  # fmt: skip
_GUARD = "do without it, or wrap it in try/except"


def missing(
    program: Program, guards: Guards, target: Target, inlined: Collection[str]
) -> Iterator[Finding]:
    if target.judge.key != GENERIC:
        yield from _packages(program, guards, target, inlined)
    judge = target.judge
    for node, what in _other_system(program, judge.os, inlined):
        if not guards.cover(node):
            confirmed = "os" not in judge.unconfirmed
            message = (
                f"{judge.name} {'runs' if confirmed else 'probably runs'} on "
                f"{str(judge.os).title()}, which has no {what}"
            )
            fix = "use open(0) to read and open(1, 'w') to write" if "/" in what else _GUARD
            yield Finding("wrong-os", node, message, fix, refuses=confirmed)


def _packages(
    program: Program, guards: Guards, target: Target, inlined: Collection[str]
) -> Iterator[Finding]:
    judge, runtime = target.judge, target.runtime
    is_pypy = target.runtime_name == "pypy"
    present = {*sys.stdlib_module_names, "__main__", *lifetimes(), *inlined, *runtime.packages}
    for node, package in program.imports():
        if package in present or guards.cover(node) or (is_pypy and package in PYPY_MODULES):
            continue
        confirmed = "packages" not in runtime.unconfirmed or package in PYPY_MODULES
        message = (
            f"{judge.name} {'has' if confirmed else 'probably has'} no package '{package}' "
            f"for {runtime_title(target)}"
        )
        fix = "do without it, or wrap the import in try/except ImportError"
        for name, other in judge.runtimes.items():
            if package in other.packages or (name == "pypy" and package in PYPY_MODULES):
                fix = f'it has it for {name}: set runtime = "{name}" in problem.toml'
        yield Finding("missing-package", node, message, fix, refuses=confirmed)
    for use, function in program.fetches(_CPYTHON_NAMES if is_pypy else ()):
        if not guards.cover(use):
            yield Finding("missing-name", use, f"{function} does not work on PyPy", _GUARD)


def _other_system(
    program: Program, system: str | None, inlined: Collection[str]
) -> Iterator[tuple[Node, str]]:
    for node, module in program.imports():
        if system and module in _MODULES_MISSING_ON[system] and module not in inlined:
            yield node, f"module '{module}'"
    if system != "windows":
        return
    yield from program.fetches(UNIX_NAMES)
    for call in program.calls("builtins.open", "io.open", "os.open"):
        match call.args:
            case [ast.Constant(str(path)), *_] if path.startswith(("/dev/", "/proc/")):
                yield call, path


def runtime_title(target: Target) -> str:
    return "PyPy" if target.runtime_name == "pypy" else "CPython"
