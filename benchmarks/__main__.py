"""Run benchmark suites and print their reports."""

import argparse
import os
import platform
import re
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.harness import ROOT, Bench, Failed, pythons
from bundler.base.files import write_atomic

PAGES = ROOT / "docs" / "benchmarks"


def suites() -> list[str]:
    """Name the modules and packages here that define `run`, without importing any."""
    folder = Path(__file__).parent
    files = {path.stem: path for path in folder.glob("*.py")}
    files |= {path.parent.name: path for path in folder.glob("*/__init__.py")}
    return sorted(name for name, path in files.items() if "\ndef run(" in path.read_text("utf-8"))


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text() if cpuinfo.exists() else "")
    parts = [f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"]
    parts += [platform.system(), f"CPython {platform.python_version()}"]
    if pypy := pythons().get("PyPy"):
        probe = "import sys; print('PyPy %d.%d.%d' % sys.pypy_version_info[:3], end='')"
        parts.append(subprocess.check_output([pypy, "-c", probe], text=True))
    return f"Measured on: {'; '.join(parts)}."


def write_section(name: str, text: str) -> None:
    """Replace what stands between a section's markers, on whichever page has them."""
    start, end = f"<!-- {name} -->", f"<!-- /{name} -->"
    for path in PAGES.glob("*.md"):
        page = path.read_text("utf-8")
        if start in page:
            write_atomic(
                path, f"{page[: page.index(start)]}{start}\n{text}\n{page[page.index(end) :]}"
            )
            return
    sys.exit(f"no page in {PAGES} has the markers {start} and {end}")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"of: {', '.join(suites())}")
    parser.add_argument("--rounds", type=int, metavar="N", help="run every command N times")
    parser.add_argument("--write", action="store_true", help="put the figures in docs/benchmarks")
    options = parser.parse_args()
    if unknown := sorted(set(options.suites) - set(suites())):
        parser.error(f"there is no suite '{unknown[0]}'; the suites are {', '.join(suites())}")
    if options.rounds is not None and options.rounds < 1:
        parser.error("--rounds must be at least 1")

    print(machine())
    status = 0
    for name in options.suites or suites():
        print(f"\n## {name}\n", flush=True)
        with tempfile.TemporaryDirectory(prefix="cpkit-bench-") as work:
            bench = Bench(Path(work), options.rounds)
            try:
                import_module(f"benchmarks.{name}").run(bench)
            except Failed as failure:
                print(f"{name}: {failure}", file=sys.stderr)
                status = 1
                continue
        print(bench.report())
        if options.write:
            write_section("machine", machine())
            write_section(name, bench.report())
            for file_name, text in bench.files.items():
                write_atomic(PAGES / file_name, text)
    return status


if __name__ == "__main__":
    sys.exit(main())
