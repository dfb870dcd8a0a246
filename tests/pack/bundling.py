"""Bundle a folder's main.py, and hold the bundle against the original."""

import site
import sys
import tomllib
from pathlib import Path

from bundler.base.judges import load_judges
from bundler.pack.pipeline import pack
from bundler.pack.scan.scanner import SearchPath, scan
from bundler.program.request import Request, Target
from tests.support import ROOT, run_python

JUDGES = load_judges()
CASES = sorted(main.parent for main in (ROOT / "tests/cases").glob("*/main.py"))
TRAPS = tomllib.loads((ROOT / "tests/tune/fixtures/traps.toml").read_text("utf-8"))


def bundle(folder, judge="generic", runtime="pypy", roots=(), local_only=(), **options):
    target = Target(JUDGES[judge], runtime)
    installed = list(map(Path, site.getsitepackages()))
    search = SearchPath(roots, lambda: installed, target.runtime.packages, (), local_only)
    return pack(scan(folder / "main.py", search), Request(target, **options))


def behaviour(script, stdin=b"", python=sys.executable):
    done = run_python(python, script, stdin)
    return done.stdout, done.returncode


def alone(text, folder):
    """Put a bundle into a folder of its own."""
    folder.mkdir(exist_ok=True)
    (folder / "main.py").write_text(text, encoding="utf-8")
    return folder / "main.py"
