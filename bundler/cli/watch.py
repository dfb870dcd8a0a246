"""`--watch`: test again when a run's inputs change, or another solution is saved.

It polls. There are few files, and unlike notifications this works on mounted and network drives
and cannot lose a save that is made during a run.
"""

import sys
import time
from collections.abc import Callable
from typing import NoReturn

from bundler.archive.problem import Problem
from bundler.archive.recent_work import Saves
from bundler.base.diagnostics import UserError
from bundler.base.inputs import Inputs
from bundler.cli.output import note, paint, report

_INTERVAL = 0.015  # seconds between looks
_SETTLE = 0.005  # an editor may save in several steps


def keep_testing(
    test: Callable[[Problem], object],
    first: Problem | None,
    saves: Saves | None,
    clear: bool,
    meanwhile: Callable[[], None] = lambda: None,
) -> NoReturn:
    """Start with `first`, if there is one. With `saves`, move on to whichever is saved."""
    waiting = "Watching for changes" if saves is None else "Watching every solution for a save"
    solution, earlier = first.solution if first else None, None
    while True:
        inputs = Inputs()
        if solution:
            if clear and sys.stdout.isatty():
                print("\x1b[H\x1b[2J", end="")
            try:
                with inputs.recording():
                    test(first if first and earlier is None else Problem.from_file(solution))
            except UserError as error:
                if earlier is None:  # a wrong call, not a file in the middle of an edit
                    raise
                report(error.diagnostics)
                inputs.stamps |= earlier.stamps
        note(paint(f"{waiting}; Ctrl-C stops.", "dim", sys.stderr))
        while not ((saved := saves and saves.poll(solution)) or inputs.changed()):
            meanwhile()
            time.sleep(_INTERVAL + len(inputs.stamps) * 2e-5)
        while saved or inputs.changed():
            solution, inputs = saved or solution, inputs.now()
            time.sleep(_SETTLE)
            saved = saves and saves.poll(solution)
        earlier = inputs
