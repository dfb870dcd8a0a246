import json
import sys
import tomllib

from tests.support import write_files

PYTHON = "--python", sys.executable


def solve(root, name, **facts):
    """Write a problem that passes its test, and return its folder."""
    files = {
        "solution.py": "print(input())  # é\n",
        "samples/1.in": "1\n",
        "samples/1.out": "1\n",
        "problem.toml": "".join(f"{key} = {value!r}\n" for key, value in facts.items()),
    }
    return write_files(root / "solutions" / name, files)


def stored(folder, *keys):
    """Read verdicts.toml as another program would; with `keys`, only those."""
    path = folder / "submissions/verdicts.toml"
    tables = tomllib.loads(path.read_text("utf-8")).get("submission", []) if path.exists() else []
    return [tuple(map(table.get, keys)) for table in tables] if keys else tables


def kept_text(folder):
    (path,) = folder.glob("submissions/*.py")
    return path.read_text("utf-8")


def statuses(cp):
    return {entry["id"]: entry["status"] for entry in json.loads(cp("list", "--json").out)}


def snapshot(root):
    paths = (path for path in root.rglob("*") if path.is_file())
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in paths}
