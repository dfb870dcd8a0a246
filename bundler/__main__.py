import os
import sys

# `python -m` puts the working folder first, where a solution named queue.py would be imported.
try:
    if not sys.flags.safe_path and sys.path[0] == os.getcwd():
        del sys.path[0]
except FileNotFoundError:  # it has been deleted, and so was not put there
    pass

from bundler.cli import run_as_process

run_as_process()
