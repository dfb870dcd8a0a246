"""How the time of a build grows with the number of modules."""

import shutil
from functools import partial
from pathlib import Path

from benchmarks.harness import Bench, Command, tool

SIZES = (1, 50, 500)
MODULE = '''"""One link in a tree of modules, all with the same names."""

{imports}

MOD = {number} + 10**9
TABLE = [1] * 100
for i in range(1, 100):
    TABLE[i] = TABLE[i - 1] * i % MOD


def unused(x: int) -> int:
    return TABLE[x]


def total(x: int) -> int:
    for step in range(3):
        x = (x * 31 + step) % MOD
    return x{calls}
'''


def run(bench: Bench) -> None:
    commands = {}
    for size in SIZES:
        folder = _write_program(bench.work / str(size), size)
        commands[str(size)] = Command(
            [tool("cpkit"), "build", "main.py", "-o", "bundle.py"],
            cwd=folder,
            env={"XDG_CACHE_HOME": str(folder / "cache")},
            before=partial(shutil.rmtree, folder / "cache", ignore_errors=True),
        )
    base, small, large = (each.cpu for each in bench.race(commands, agree=False).values())
    each_of_few, each_of_many = (small - base) / (SIZES[1] - 1), (large - base) / (SIZES[2] - 1)
    bench.target("Time per module, 500 against 50", each_of_many / each_of_few, at_most=1.5)
    bench.note(
        "CPU time of `cpkit build` with an empty cache. Each module has 20 lines, a used function, "
        "an unused table, and the same names as all the others. The time per module leaves out "
        "the build of one module, which is start-up."
    )
    bench.table(("Modules", "Seconds"), zip(SIZES, (base, small, large), strict=True))


def _write_program(folder: Path, size: int) -> Path:
    folder.mkdir()
    for number in range(size):
        children = [child for child in (2 * number + 1, 2 * number + 2) if child < size]
        imports = "\n".join(f"import m{child}" for child in children)
        calls = "".join(f" + m{child}.total(x)" for child in children)
        text = MODULE.format(number=number, imports=imports, calls=calls)
        (folder / f"m{number}.py").write_text(text)
    (folder / "main.py").write_text("from m0 import total\n\nprint(total(1))\n")
    return folder
