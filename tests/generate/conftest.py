import io
import random
import sys
from contextlib import redirect_stdout

import pytest

from cplib import _shapes, generate


@pytest.fixture
def run(monkeypatch):
    """Return what a generator's text prints, under `cp stress` or in a shape of `cp bench`."""
    monkeypatch.setattr(sys, "argv", ["gen.py"])
    monkeypatch.setattr(generate, "_window", generate._window)

    def printed(text, seed, shape=""):
        for module in (generate, _shapes):
            monkeypatch.setattr(module, "SHAPE", shape)
        monkeypatch.setattr(_shapes, "_largest_size", 0)
        monkeypatch.setattr(_shapes, "_offered", set())
        monkeypatch.setattr(_shapes, "_may_tie", True)
        random.seed(seed)
        with redirect_stdout(io.StringIO()) as output:
            exec(text, {})
        return output.getvalue()

    return printed
