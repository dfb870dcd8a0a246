"""The original, the flat bundle and the modules bundle of a random program all agree.

So does the bundle of the program without its optional spaces, and with extra brackets.
CPKIT_TEST_EXAMPLES=5000 makes a long run of it, from a fresh seed.
"""

import tempfile
from pathlib import Path

import pytest
from hypothesis import assume, event, given
from hypothesis import strategies as st

from bundler.base.diagnostics import UserError
from tests.layouts import layouts
from tests.pack.bundling import alone, behaviour, bundle
from tests.pack.programs import PROPERTY_SETTINGS, program
from tests.support import write_files

BROKEN_PROGRAMS = {"syntax", "unknown-name"}


@pytest.mark.slow
@PROPERTY_SETTINGS
@given(st.randoms(use_true_random=True).map(program))
def test_the_strategies_agree_with_the_original(files):
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_files(Path(scratch, "program"), files)
        try:
            chosen, fallback = bundle(folder), bundle(folder, strategy="modules")
        except UserError as error:
            assert error.diagnostics[0].code in BROKEN_PROGRAMS
            event("refused")
            return
        original = behaviour(folder / "main.py")
        # Endless recursion prints once a level, and an import takes up a few levels itself.
        assume(original[0].count(b"\n") < 300)
        event(f"{chosen.strategy}, exit status {original[1]}")
        texts = [chosen.text, fallback.text]
        for layout in list(zip(*map(layouts, files.values()), strict=True))[1:]:
            texts.append(bundle(write_files(folder, dict(zip(files, layout, strict=True)))).text)
        for text in dict.fromkeys(texts):
            assert behaviour(alone(text, Path(scratch, "judge"))) == original, text
