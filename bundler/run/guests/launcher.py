"""Start programs for the tool, one at a time, and report what each used.

A child inherits its parent's peak memory, so programs must come from a small process like this
one. It also outlives the tool just long enough to kill them, however the tool ends.

    launcher.py SOCKET                  each request is executed afresh
    launcher.py SOCKET SCRIPT FILE...   each request runs SCRIPT in a fork of this interpreter

A request is a marshalled tuple with the three standard streams attached. The replies are two lines:
the pid, then the wait status, CPU seconds and peak memory. Anything sent meanwhile means "stop".
"""

# The public signal and socket modules would double the time that this takes to start.
import _signal  # type: ignore[import-not-found]
import _socket
import atexit
import marshal
import os
import resource
import select
import sys
from types import CodeType

_PR_SET_CHILD_SUBREAPER = 36
_HARMLESS_MODULES = """array bisect collections copy decimal fractions functools heapq itertools
math operator pathlib random re string threading typing __future__"""


def serve(tool: _socket.socket) -> "list[str]":
    """Serve requests until the tool leaves. Returns only in a child, with its command line."""
    adopt_orphans()
    alarm, bell = os.pipe()
    os.set_blocking(bell, False)
    _signal.signal(_signal.SIGCHLD, lambda *_: None)
    _signal.set_wakeup_fd(bell)
    while True:
        request, streams = receive(tool)
        if not streams:  # a "stop" that came too late
            continue
        argv, env, folder, limits = marshal.loads(request)
        pid = os.fork()
        if pid == 0:
            _signal.set_wakeup_fd(-1)
            _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            for descriptor in (*streams, alarm, bell, tool.detach()):
                os.close(descriptor)
            confine(folder, limits)
            if env is not None:
                execute(argv, env)
            return list(argv)
        for stream in streams:
            os.close(stream)
        reply(tool, pid)
        reply(tool, *supervise(pid, tool, alarm))


def receive(tool: _socket.socket) -> "tuple[bytes, list[int]]":
    start, attached, _, _ = tool.recvmsg(1, _socket.CMSG_SPACE(3 * 4))
    if not start:
        os._exit(0)
    if not attached:
        return b"", []
    size = int(read_exactly(tool, 8))
    return read_exactly(tool, size), list(memoryview(attached[0][2]).cast("i"))


def read_exactly(tool: _socket.socket, size: int) -> bytes:
    return tool.recv(size, _socket.MSG_WAITALL)


def reply(tool: _socket.socket, *numbers: float) -> None:
    try:  # noqa: SIM105 - contextlib is slow to import
        tool.sendall(" ".join(map(str, numbers)).encode() + b"\n")
    except OSError:  # the tool has left, which the next read will show
        pass


def confine(folder: str, limits: "dict[str, int]") -> None:
    os.setsid()
    os.chdir(folder)
    for name, amount in limits.items():
        kind = getattr(resource, name)
        most = resource.getrlimit(kind)[1]
        if most != resource.RLIM_INFINITY:
            amount = min(amount, most)
        try:  # noqa: SIM105
            resource.setrlimit(kind, (amount, amount))
        except (OSError, ValueError):  # this system does not take it
            pass


def execute(argv: "list[str]", env: "dict[str, str]") -> None:
    try:
        os.execve(argv[0], argv, env)
    except OSError as error:
        os.write(2, os.fsencode(f"cannot run {argv[0]}: {error.strerror}\n"))
        os._exit(127)


def supervise(pid: int, tool: _socket.socket, alarm: int) -> "tuple[int, float, int]":
    """Wait for a program and for all that it started."""
    status, seconds, peak, stopping = 0, 0.0, 0, False
    while True:
        try:
            ended, code, usage = os.wait4(-1, os.WNOHANG)
        except ChildProcessError:
            kill(-pid)  # where orphans cannot be adopted, they may still be running
            return status, seconds, peak
        if ended:
            status = code if ended == pid else status
            seconds += usage.ru_utime + usage.ru_stime
            peak = max(peak, usage.ru_maxrss)
            continue
        if stopping:
            kill(-pid, *children())
            ready = select.select([alarm], [], [], 0.01)[0]
        else:
            ready = select.select([alarm, tool.fileno()], [], [])[0]
        if alarm in ready:
            os.read(alarm, 4096)
        stopping = stopping or tool.fileno() in ready


def kill(*pids: int) -> None:
    for pid in pids:
        try:  # noqa: SIM105
            os.kill(pid, _signal.SIGKILL)
        except OSError:  # it has ended already
            pass


def adopt_orphans() -> None:
    """On Linux, become the parent of whatever a program leaves running."""
    try:
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    except (ImportError, OSError, AttributeError):
        pass


def children() -> "list[int]":
    found = []
    for name in filter(str.isdigit, os.listdir("/proc") if sys.platform == "linux" else ()):
        try:
            with open(f"/proc/{name}/stat", "rb") as file:
                if int(file.read().rpartition(b")")[2].split()[1]) == os.getpid():
                    found.append(int(name))
        except (OSError, IndexError):  # it ended while we looked
            continue
    return found


def warm_up(files: "list[str]") -> "dict[str, CodeType]":
    """Do once what every run would repeat. None of the user's code runs here."""
    import gc
    from importlib.machinery import SourceFileLoader

    load, compiled = SourceFileLoader.get_code, {}
    for path in files:
        try:
            with open(path, "rb") as file:
                compiled[path] = compile(file.read(), path, "exec", dont_inherit=True)
        except (OSError, SyntaxError, ValueError):  # left for the run to report
            continue
    SourceFileLoader.get_code = (  # type: ignore[method-assign]
        lambda self, fullname: compiled.get(vars(self)["path"]) or load(self, fullname)
    )
    own = {os.path.basename(path)[:-3] for path in files}
    mentioned = {name for code in compiled.values() for name in code.co_names}
    for name in (mentioned - own).intersection(_HARMLESS_MODULES.split()):
        __import__(name)
    gc.collect()
    if hasattr(gc, "freeze"):  # or a child's first collection would copy every page
        gc.freeze()
    return compiled


def run_as_main(argv: "list[str]", code: "CodeType | None") -> None:
    """Run a script and exit as the interpreter would, less its slow tidying up."""
    if code is None:
        execute([sys.executable, *argv], dict(os.environ))  # which says what is wrong with it
    sys.argv = argv
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = argv[0]
    status = 0
    try:
        exec(code or "", vars(main))
    except SystemExit as stop:
        if isinstance(stop.code, int):
            status = stop.code
        elif stop.code is not None:
            print(stop.code, file=sys.stderr)
            status = 1
    except BaseException:
        sys.excepthook(*sys.exc_info())
        status = 1
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        sys.stderr.flush()
        if not getattr(sys.stdout, "closed", False):
            sys.stdout.flush()
        vars(main).clear()  # closes the files that the script left open
    finally:
        os._exit(status & 255)


def main() -> None:
    descriptor, *files = sys.argv[1:]
    tool = _socket.socket(_socket.AF_UNIX, _socket.SOCK_STREAM, 0, int(descriptor))
    compiled = {}
    if files:
        compiled = warm_up(files)
        sys.path[0] = os.path.dirname(files[0])
    try:
        argv = serve(tool)
    except OSError as error:  # too many processes or open files
        sys.exit(f"cannot start a program: {error.strerror}")
    run_as_main(argv, compiled.get(argv[0]))


if __name__ == "__main__":
    main()
