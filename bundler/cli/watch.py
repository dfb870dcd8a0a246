"""`cp test --watch`: test again whenever something that the verdict depends on is saved.

It polls. There are few files, and unlike notifications this works on mounted and network drives
and cannot lose a save that is made during a run.
"""

import sys
import time
from collections.abc import Callable
from typing import NoReturn

from bundler.cli.output import note, paint, report
from bundler.diagnostics import UserError
from bundler.inputs import Inputs

_INTERVAL = 0.015  # seconds between looks
_SETTLE = 0.005  # an editor may save in several steps


def keep_testing(test: Callable[[], object], clear: bool) -> NoReturn:
    earlier = Inputs()
    while True:
        if clear and sys.stdout.isatty():
            print("\x1b[H\x1b[2J", end="")
        inputs = Inputs()
        try:
            with inputs.recording():
                test()
        except UserError as error:
            if not earlier.stamps:  # a wrong call, not a file in the middle of an edit
                raise
            report(error.diagnostics)
            inputs.stamps |= earlier.stamps
        note(paint("Watching for changes; Ctrl-C stops.", "dim", sys.stderr))
        earlier = _after_a_save(inputs)


def _after_a_save(inputs: Inputs) -> Inputs:
    while not inputs.changed():
        time.sleep(_INTERVAL + len(inputs.stamps) * 2e-5)
    while inputs.changed():
        inputs = inputs.now()
        time.sleep(_SETTLE)
    return inputs
