"""Run a script, and log where the solution reads each line and what its variables take.

    watch.py ORDERS SCRIPT ARG...

ORDERS is a JSON file: {"solution": PATH, "log": PATH, "assigned": {LINE: [NAME, ...]}}.
Each line of the log is one of these:

    {"read": [[LINE, INSTRUCTION], ...]}        the solution's frames, the innermost first
    {"assigned": [[NAME, [TOKEN, ...]], ...]}   after a line that ORDERS lists; *NAME for a list
"""

import builtins
import json
import os
import runpy
import sys
import threading
from types import FrameType
from typing import Any

MOST_STEPS = 200_000  # of tracing, which is slow; the names come early
MOST_TOKENS = 1000

_input = input


class Watcher:
    def __init__(self, orders: Any) -> None:
        self.solution = orders["solution"]
        self.assigned = {int(line): names for line, names in orders["assigned"].items()}
        self.log = open(orders["log"], "w", buffering=1)  # noqa: SIM115 - for the whole run
        self.open_reads = 0  # `input` may call a `readline`
        self.steps = 0

    def on_call(self, frame: FrameType, event: str, callee: Any) -> None:
        if event[0] != "c" or getattr(callee, "__name__", "") not in ("input", "readline"):
            return
        if event == "c_call" and not self.open_reads:
            calls = self.solution_calls(frame)
            if calls:
                print(json.dumps({"read": calls}), file=self.log)
        self.open_reads += 1 if event == "c_call" else -1

    def input(self, *prompt: object) -> str:
        """Stand in for the builtin, which PyPy writes in Python, and hides from a profiler."""
        frame = sys._getframe(1)
        self.on_call(frame, "c_call", _input)
        try:
            return _input(*prompt)
        finally:
            self.on_call(frame, "c_return", _input)

    def solution_calls(self, frame: "FrameType | None") -> "list[tuple[int, int]]":
        calls = []
        while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
            if frame.f_code.co_filename == self.solution:
                calls.append((frame.f_lineno, frame.f_lasti))
            frame = frame.f_back
        return calls

    def on_frame(self, frame: FrameType, event: str, _: Any) -> Any:
        last_line = 0

        def on_line(frame: FrameType, event: str, _: Any) -> Any:
            nonlocal last_line
            self.steps += 1
            if self.steps > MOST_STEPS:
                sys.settrace(None)
            elif last_line in self.assigned and (frame.f_lineno != last_line or event == "return"):
                values = [
                    describe(name, frame.f_locals.get(name)) for name in self.assigned[last_line]
                ]
                print(json.dumps({"assigned": values}), file=self.log)
            last_line = frame.f_lineno
            return on_line

        return on_line if frame.f_code.co_filename == self.solution else None


def describe(name: str, value: object) -> "tuple[str, list[str]]":
    return "*" * isinstance(value, list) + name, tokens_of(value)


def tokens_of(value: object) -> "list[str]":
    """Spell a value as the input would. A number that is still text is not yet in its variable."""
    if isinstance(value, (list, tuple)):
        numbers = len(value) <= MOST_TOKENS and all(map(is_number, value))
        return [str(item) for item in value] if numbers else []
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    if isinstance(value, str):
        words = value.split() if len(value) <= MOST_TOKENS else []
        return words if len(words) == 1 and not words[0].lstrip("-").isdigit() else []
    return [str(value)] if is_number(value) else []


def is_number(value: object) -> bool:
    return isinstance(value, (int, float)) and abs(value) < 1e30


def main() -> None:
    with open(sys.argv[1]) as file:
        watcher = Watcher(json.load(file))
    del sys.argv[:2]
    sys.path[0] = os.path.dirname(sys.argv[0])
    vars(builtins)["input"] = watcher.input
    for module in (threading, sys):
        module.setprofile(watcher.on_call)
        module.settrace(watcher.on_frame)
    runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
