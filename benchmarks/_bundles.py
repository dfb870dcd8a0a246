"""Build a benchmark's program as a user would."""

import shutil
import subprocess
from pathlib import Path

from benchmarks.harness import Command, Failed, measure, pythons, tool


def bundle(script: Path, runtime: str, *options: str) -> Path:
    """Return the bundle of a script for "CPython" or "PyPy"."""
    path = script.with_name(f"{script.stem}_for_{runtime.lower()}.py")
    build = [tool("cpkit"), "build", script, "--runtime", runtime.lower(), "-o", path, *options]
    measure(Command(build, cwd=script.parent, env={"XDG_CACHE_HOME": str(script.parent / "cache")}))
    return path


def judges_pythons() -> dict[str, str]:
    """The targets are stated for CPython 3.13, whichever Python runs the benchmark."""
    python = shutil.which("python3.13")
    if not python or subprocess.run([python, "-V"], capture_output=True).returncode:
        raise Failed("python3.13 is not on PATH")
    return {**pythons(), "CPython": python}
