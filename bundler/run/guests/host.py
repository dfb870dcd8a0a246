"""Run a script as `python SCRIPT ARG...` would, in one of these roles.

host.py run SCRIPT ARG...       nothing else is changed
host.py judge SCRIPT ARG...     an uncaught exception exits with CRASHED, not with "wrong answer"
host.py generate SCRIPT SEED    `random` is seeded, and its draws are recorded and replayed
host.py deep SCRIPT MEGABYTES   the script runs in a thread with a stack that big
host.py roomy SCRIPT            likewise, with room for a million calls whatever the script sets
host.py order SCRIPT LOG        as each line of input is read, the size of the output is logged

Bytecode that was stored beside the user's modules is never used: it may miss a quick edit.
"""

import marshal
import os
import stat
import sys
from importlib.machinery import SourceFileLoader

CRASHED = 70
DRAWS = "draws"  # in the working folder: the values to replay, then the record of what was drawn
FLOAT_STEPS = 2**53
ROOTS = "CPKIT_ROOTS"  # a variable: folders that PYTHONPATH cannot hold, one to a line
HIDDEN = "CPKIT_HIDDEN"  # a variable: the names of modules that must fail to import
OPENED = "CPKIT_OPENED"  # a variable: if this file exists, a judge logs there what it opens
MOST_STACK_ON_WINDOWS = 255  # MB

_LEVELS = 10**6 + 1000
_ROOMY_STACK = 1024  # MB
_UNOBSERVED = ("subprocess.", "os.system", "os.exec", "os.posix_spawn", "os.spawn", "sqlite3.")


def is_installed(path: str) -> bool:
    """Tell the files of Python and of its packages from the user's own."""
    path = os.path.realpath(path)
    library = os.path.dirname(os.path.realpath(os.__file__)) + os.sep
    return path.startswith(library) or "site-packages" in path or "dist-packages" in path


def load_from_source() -> None:
    read = SourceFileLoader.get_data

    def get_data(self: SourceFileLoader, path: str) -> bytes:
        if path.endswith(".pyc") and not is_installed(path):
            raise FileNotFoundError(path)
        return read(self, path)

    SourceFileLoader.get_data = get_data  # type: ignore[assignment]


def run(script: str, *arguments: str) -> None:
    sys.argv = [script, *arguments]
    sys.path[:1] = [os.path.dirname(script), *os.environ.get(ROOTS, "").splitlines()]
    for name in os.environ.get(HIDDEN, "").split():
        sys.modules[name] = None  # type: ignore[assignment]
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = script
    exec(SourceFileLoader("", script).get_code("") or "", vars(module))


def judge(script: str, *arguments: str) -> None:
    import threading

    threading.excepthook = lambda death: end_from_thread(death.exc_value)
    if os.path.exists(os.environ.get(OPENED, "")):
        log_opened(os.environ[OPENED])
    try:
        run(script, *arguments)
    except Exception:
        sys.excepthook(*sys.exc_info())
        sys.exit(CRASHED)


def end_from_thread(error: "BaseException | None") -> None:
    """Python would let the thread die, and then exit with 0, which means "accepted"."""
    if not isinstance(error, SystemExit):
        sys.excepthook(*sys.exc_info())
        status = CRASHED
    elif not error.code:
        return
    elif isinstance(error.code, int):
        status = error.code
    else:
        print(error.code, file=sys.stderr)
        status = 1
    os._exit(status)


def log_opened(log: str) -> None:
    """Append (action, path, stamp) for each file that is read, looked for, listed or written."""
    descriptor = os.open(log, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
    real_stat, seen = os.stat, set()

    def stamp(path: str) -> "tuple[int, ...] | None":  # as inputs.Lookup.stamp
        try:
            status = real_stat(path)
        except OSError:
            return None
        is_plain = stat.S_ISREG(status.st_mode)
        return (status.st_mtime_ns, status.st_ctime_ns, status.st_size) if is_plain else ()

    def add(action: str, file: object) -> None:
        if isinstance(file, (str, bytes, os.PathLike)):
            path = os.path.abspath(os.fsdecode(file))
            if (action, path) not in seen and "\0" not in path:
                seen.add((action, path))
                os.write(descriptor, marshal.dumps((action, path, stamp(path))))

    def audit(event: str, details: "tuple[object, ...]") -> None:
        if event == "open":
            flags = details[2] if isinstance(details[2], int) else 0
            if flags & (os.O_WRONLY | os.O_RDWR):
                add("write", details[0])
            if not flags & (os.O_WRONLY | os.O_EXCL):
                add("read", details[0])
        elif event in ("os.mkdir", "os.remove"):
            add("write", details[0])
        elif event in ("os.listdir", "os.scandir"):
            if "importlib" not in sys._getframe(1).f_code.co_filename:
                add("list", details[0])
        elif event.startswith(_UNOBSERVED):
            add("unknown", os.sep)

    def logged_stat(path: str, **options: bool) -> os.stat_result:
        add("read", path)
        return real_stat(path, **options)

    os.stat = logged_stat  # type: ignore[assignment]  # it has no audit event
    sys.addaudithook(audit)


def generate(script: str, seed: str) -> None:
    import random

    random.seed(int(seed))
    if not os.path.exists(DRAWS):
        run(script, seed)
        return
    with open(DRAWS, "rb") as file:
        salt, wanted = marshal.load(file)
    path, drawn = os.path.abspath(DRAWS), tap_random(wanted, salt)
    try:
        run(script, seed)
    finally:
        with open(path, "wb") as record:
            marshal.dump(drawn, record)


def tap_random(wanted: "list[int]", salt: int) -> "list[tuple[int, int]]":
    """Make every draw from `random` take the next wanted value, and list each with its bound.

    Past the wanted values, draws are what they would have been, or fresh ones under a salt.
    """
    import random

    drawn: list[tuple[int, int]] = []
    real_bits, real_float = random.Random.getrandbits, random.Random.random
    fresh = random.Random(salt) if salt else None

    def draw(value: int, bound: int) -> int:
        if len(drawn) < len(wanted):
            value = min(wanted[len(drawn)], bound - 1)
        drawn.append((value, bound))
        return value

    def below(source: random.Random, bound: int) -> int:
        value = bound
        while value >= bound > 0:  # as the standard library draws, so a seed keeps its input
            value = real_bits(fresh or source, bound.bit_length())
        return draw(value, bound)

    def bits(source: random.Random, count: int) -> int:
        return draw(real_bits(fresh or source, count), 1 << count)

    def fraction(source: random.Random) -> float:
        return draw(int(real_float(fresh or source) * FLOAT_STEPS), FLOAT_STEPS) / FLOAT_STEPS

    for name, method in (("_randbelow", below), ("getrandbits", bits), ("random", fraction)):
        setattr(random.Random, name, method)
        if hasattr(random, name):  # the module's functions are bound already
            setattr(random, name, getattr(vars(random)["_inst"], name))
    return drawn


def order(script: str, log_path: str) -> None:
    import io

    input, log = open(0, "rb", closefd=False), os.open(log_path, os.O_WRONLY)  # noqa: SIM115

    class Lines(io.RawIOBase):
        """Gives no more than a line at a time, so that no buffer reads ahead."""

        starts_line = True

        def readable(self) -> bool:
            return True

        def fileno(self) -> int:
            return 0

        def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
            if self.starts_line:
                sys.stdout.flush()
                os.write(log, b"%d " % os.fstat(1).st_size)
            data = input.readline(len(buffer))
            buffer[: len(data)], self.starts_line = data, data.endswith(b"\n")
            return len(data)

    sys.stdin = io.TextIOWrapper(io.BufferedReader(Lines()), "utf-8")
    unlimited(script)


def deep(script: str, megabytes: str) -> None:
    # As in a bundle. PyPy sets aside stack for the whole limit, so there it must fit.
    sys.setrecursionlimit(int(megabytes) * 1024 if sys.implementation.name == "pypy" else 10**6)
    run_in_thread(script, int(megabytes))


def roomy(script: str) -> None:
    keep_recursion_limit()
    run_in_thread(script, _ROOMY_STACK)


def unlimited(script: str) -> None:
    """Give the main thread what room it can take: unlike another, it gets signals and Ctrl-C."""
    try:
        import resource

        most = resource.getrlimit(resource.RLIMIT_STACK)[1]
        wanted = _ROOMY_STACK << 20
        resource.setrlimit(resource.RLIMIT_STACK, (min(wanted, most) if most > 0 else wanted, most))
    except (ImportError, OSError, ValueError):
        roomy(script)
        return
    keep_recursion_limit()
    run(script)


def keep_recursion_limit() -> None:
    sys.setrecursionlimit(_LEVELS)
    sys.setrecursionlimit = lambda limit: None


def run_in_thread(script: str, megabytes: int) -> None:
    import threading

    failures = []

    def work() -> None:
        try:
            run(script)
        except BaseException as failure:
            failures.append(failure)

    threading.stack_size(
        min(megabytes, MOST_STACK_ON_WINDOWS if os.name == "nt" else megabytes) << 20
    )
    thread = threading.Thread(target=work)  # a daemon's own threads would not be waited for
    thread.start()
    try:
        thread.join()
    except KeyboardInterrupt:
        os._exit(130)
    if failures:
        raise failures[0]


if __name__ == "__main__":
    load_from_source()
    globals()[sys.argv[1]](*sys.argv[2:])
