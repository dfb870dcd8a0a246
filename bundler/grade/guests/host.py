"""Run a script as `python SCRIPT ARG...` would, but taking UTF-16 source as the bundler does.

host.py run SCRIPT ARG...       nothing else is changed
host.py judge SCRIPT ARG...     an uncaught exception exits with CRASHED, not with "wrong answer"
host.py generate SCRIPT SEED    `random` is seeded, and its draws are recorded and replayed
host.py deep SCRIPT MEGABYTES   the script runs in a thread with a stack that big
"""

import marshal
import os
import sys
from importlib.machinery import SourceFileLoader

CRASHED = 70
DRAWS = "draws"  # in the working folder: the values to replay, then the record of what was drawn
FLOAT_STEPS = 2**53
UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def accept_utf16() -> None:
    read = SourceFileLoader.get_data

    def get_data(self: SourceFileLoader, path: str) -> bytes:
        data = read(self, path)
        return data.decode("utf-16").encode() if data.startswith(UTF16_MARKS) else data

    SourceFileLoader.get_data = get_data  # type: ignore[assignment]


def run(script: str, *arguments: str) -> None:
    sys.argv = [script, *arguments]
    sys.path[0] = os.path.dirname(script)
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = script
    exec(SourceFileLoader("", script).get_code("") or "", vars(module))


def judge(script: str, *arguments: str) -> None:
    try:
        run(script, *arguments)
    except Exception:
        sys.excepthook(*sys.exc_info())
        sys.exit(CRASHED)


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


def deep(script: str, megabytes: str) -> None:
    import threading

    failures = []

    def work() -> None:
        try:
            run(script)
        except BaseException as failure:
            failures.append(failure)

    # As in a bundle. PyPy sets aside stack for the whole limit, so there it must fit.
    sys.setrecursionlimit(int(megabytes) * 1024 if sys.implementation.name == "pypy" else 10**6)
    threading.stack_size(int(megabytes) << 20)
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    thread.join()
    if failures:
        raise failures[0]


if __name__ == "__main__":
    accept_utf16()
    globals()[sys.argv[1]](*sys.argv[2:])
