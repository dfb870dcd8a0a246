"""What the judge's machine lacks: packages, and the parts of Python made for another system."""

import ast
import sys
from collections.abc import Collection, Iterator

from bundler.judges import GENERIC, RUNTIME_TITLES, Judge
from bundler.pack.facts.control import Guards
from bundler.pack.facts.stdlib import PYPY_MODULES, lifetimes
from bundler.pack.gate.program import Finding, Node, Program
from bundler.pack.model import Target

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
_GUARD = "do without it, or wrap it in try/except"


def missing(
    program: Program, guards: Guards, target: Target, inlined: Collection[str]
) -> Iterator[Finding]:
    findings = list(_other_system(program, target.judge, inlined))
    if target.judge.key != GENERIC:
        findings += _packages(program, target, inlined)
    failing = {program.parents[finding.node] for finding in findings}
    for finding in findings:
        block = program.parents[finding.node]
        # A fallback is no guard when what it stands in for is missing too.
        is_needed = isinstance(block, ast.ExceptHandler) and program.parents[block] in failing
        if not guards.cover(program.parents[block] if is_needed else finding.node):
            yield finding


def _packages(program: Program, target: Target, inlined: Collection[str]) -> Iterator[Finding]:
    judge, runtime = target.judge, target.runtime
    present = {*sys.stdlib_module_names, "__main__", *lifetimes(), *runtime.packages}
    if target.runtime_name == "pypy":
        present |= PYPY_MODULES
        for use, function in program.fetches(_CPYTHON_NAMES):
            yield Finding("missing-name", use, f"{function} does not work on PyPy", _GUARD)
    for node, package in program.imports():
        if package in present or package in inlined:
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
        yield Finding("missing-package", node, message, fix, refuses=confirmed)


def _other_system(program: Program, judge: Judge, inlined: Collection[str]) -> Iterator[Finding]:
    if not judge.os:
        return
    confirmed = "os" not in judge.unconfirmed
    runs = f"{judge.name} {'runs' if confirmed else 'probably runs'} on {judge.os.title()}"

    def lacks(node: Node, what: str, fix: str = _GUARD) -> Finding:
        return Finding("wrong-os", node, f"{runs}, which has no {what}", fix, refuses=confirmed)

    for node, module in program.imports():
        if module in _MODULES_MISSING_ON[judge.os] and module not in inlined:
            yield lacks(node, f"module '{module}'")
    if judge.os == "windows":
        yield from (lacks(use, name) for use, name in program.fetches(_UNIX_NAMES))
        for call in program.calls("builtins.open", "io.open", "os.open"):
            match call.args:
                case [ast.Constant(str(path)), *_] if path.startswith(("/dev/", "/proc/")):
                    yield lacks(call, path, "use sys.stdin, sys.stdout or os.devnull")
