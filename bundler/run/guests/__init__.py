"""Scripts that other interpreters run, on Python 3.6+ and the standard library alone."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent

LAUNCHER = _HERE / "launcher.py"
HOST = _HERE / "host.py"
WATCH = _HERE / "watch.py"
MARKER = _HERE / "marker.py"
DEBUGGER = _HERE / "debugger.py"
ALONE = _HERE / "alone"  # on PYTHONPATH, this hides the interpreter's installed packages
REPLAY = _HERE / "replay.py"
