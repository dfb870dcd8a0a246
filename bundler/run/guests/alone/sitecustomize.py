"""Hide installed packages, which the judge will not have. Unlike -S, this keeps exit()."""

import site
import sys

_installed = [sys.path.index(folder) for folder in site.getsitepackages() if folder in sys.path]
if _installed:
    del sys.path[min(_installed) :]  # what follows came from .pth files
