"""The folders in which installed packages are looked for."""

import os
import site
from collections.abc import Iterator
from pathlib import Path

from bundler.program.request import Target
from bundler.run import interpreters

LINK = "cpkit-libraries.pth"  # from `cp lib --link`; one name, so that archives cannot compete

_OUR_CHECKOUT = Path(__file__).resolve().parents[3]


def site_folders(target: Target, python: str | None) -> list[Path]:
    """List the active environment's, the run interpreter's and the tool's own, in that order."""
    folders: list[Path] = []
    if active := os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX"):
        folders += sorted(
            Path(active).glob(
                "[Ll]ib/**/site-packages" if os.name == "nt" else "lib/*/site-packages"
            )
        )
    runner = (
        interpreters.named(python)
        if python
        else interpreters.closest(target.python_name, target.runtime.level)
    )
    folders += runner.site_packages
    folders += map(Path, site.getsitepackages())
    if site.ENABLE_USER_SITE:
        folders.append(Path(site.getusersitepackages()))
    return list(dict.fromkeys(each for folder in folders for each in _with_editable(folder)))


def _with_editable(folder: Path) -> Iterator[Path]:
    """An editable install is a line in a .pth file that names the folder of its source."""
    yield folder
    for path in sorted(set(folder.glob("*.pth")) - {folder / LINK}):
        for line in os.fsdecode(path.read_bytes()).splitlines():
            is_folder = (
                line and not line.startswith(("#", "import ")) and os.path.isdir(folder / line)
            )
            if is_folder and (folder / line).resolve() != _OUR_CHECKOUT:
                yield (folder / line).resolve()
