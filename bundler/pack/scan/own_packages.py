"""The packages that are installed only because cpkit needs them."""

from functools import cache
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement


def is_needed_by_tool(package: Path) -> bool:
    """Tell whether a package's folder or file belongs to a dependency of cpkit, as rich does."""
    return package.resolve() in _dependency_paths()


@cache
def _dependency_paths() -> set[Path]:
    paths: set[Path] = set()
    waiting, seen = ["cpkit"], set()
    while waiting:
        name = waiting.pop()
        for found in metadata.distributions(name=name) if name not in seen else ():
            tops = {file.parts[0] for file in found.files or ()}
            paths |= {Path(str(found.locate_file(top))).resolve() for top in tops}
            needs = map(Requirement, found.requires or ())
            waiting += (n.name for n in needs if not n.marker or n.marker.evaluate({"extra": ""}))
        seen.add(name)
    return paths
