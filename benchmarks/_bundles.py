"""Build a benchmark's program as a user would."""

from pathlib import Path

from benchmarks.harness import Command, measure, tool


def bundle(script: Path, runtime: str, *options: str) -> Path:
    """Return the bundle of a script for "CPython" or "PyPy"."""
    path = script.with_name(f"{script.stem}_for_{runtime.lower()}.py")
    build = [tool("cpkit"), "build", script, "--runtime", runtime.lower(), "-o", path, *options]
    measure(Command(build, cwd=script.parent, env={"XDG_CACHE_HOME": str(script.parent / "cache")}))
    return path
