"""The files of the libraries."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bundler.base.inputs import is_file, listing

_IMPORTABLE = r"(?!__pycache__)[^\W\d]\w*(\.py)?"


def library_files(roots: Sequence[Path]) -> dict[str, Path]:
    """Map each module's name to its file.

    `roots` are the included folders and then solutions/, where a folder with no __init__.py is a
    judge. As for an import, the first root that has a package hides the others'.
    """
    found: dict[str, Path] = {}
    for root in roots:
        hidden = {name.partition(".")[0] for name in found}
        for top in listing(root, _IMPORTABLE):
            is_judge = root == roots[-1] and top.is_dir() and not is_file(top / "__init__.py")
            if not is_judge and top.stem not in hidden:
                for path in _python_files(top, {*roots}):
                    name = ".".join(path.relative_to(root).with_suffix("").parts)
                    found.setdefault(name.removesuffix(".__init__"), path)
    found.pop("__init__", None)
    return found


def _python_files(path: Path, passed: set[Path]) -> Iterator[Path]:
    if path.suffix == ".py" and path.is_file():
        yield path
    elif path.is_dir() and (real := path.resolve()) not in passed:  # a link may lead back up
        for inner in listing(path, _IMPORTABLE):
            yield from _python_files(inner, passed | {real})


def package_of(module: str, path: Path) -> str:
    return module if path.stem == "__init__" else module.rpartition(".")[0]
