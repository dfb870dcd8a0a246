"""Run commands several at a time, and kill some of them between two of their steps on the disk.

Standard input has a JSON list of jobs, and standard output gets their exit statuses. Each command
is a fork of this process, which has imported everything, so that their writes truly overlap.
"""

import importlib
import io
import json
import os
import signal
import sys
from itertools import count

from bundler import cli
from bundler.archive.ids import Address
from bundler.archive.verdicts import Submission
from bundler.cli import clipboard
from bundler.submit.codeforces import Codeforces
from bundler.submit.model import Attempt, Details

AT_ONCE = 6
LOADED_LATE = ("filelock", "bundler.archive.verdict_tables", "bundler.pack.pipeline")


def kill_at_step(last):
    steps = count()

    def watch(event, arguments):
        is_step = event in ("os.link", "os.rename", "os.remove") or (
            event == "open" and "w" in str(arguments[1])
        )
        if is_step and "/.cache/" not in str(arguments[0]) and next(steps) == last:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)


def run(job):
    """The judge's history and the clipboard are stand-ins; all else is the real command."""
    reported = Submission("2020-01-01", "RE", id=str(job["number"]))
    Codeforces.pages = lambda *_: [[Attempt(Address("codeforces", "1A"), Details(), reported)]]
    Codeforces.catalogue = lambda _: {}
    sys.argv = ["cpkit", *job["arguments"]]
    sys.stdin = io.TextIOWrapper(io.BytesIO(job["stdin"].encode()))
    os.dup2(2, 1)
    if job["killed_at"] is not None:
        kill_at_step(job["killed_at"])
    try:
        cli.main()
    except SystemExit as stop:
        return stop.code or 0


def main():
    jobs, running, statuses = json.load(sys.stdin), {}, {}
    clipboard.copy_bundle = lambda *_, **__: None
    for name in (
        *LOADED_LATE,
        *(f"bundler.cli.commands.{name}" for name in ("mark", "add", "import_", "sync", "submit")),
    ):
        importlib.import_module(name)

    def wait():
        pid, status = os.wait()
        statuses[running.pop(pid)] = os.waitstatus_to_exitcode(status)

    for index, job in enumerate(jobs):
        if len(running) == AT_ONCE:
            wait()
        if not (pid := os.fork()):
            os._exit(run(job))
        running[pid] = index
    while running:
        wait()
    print(json.dumps([statuses[index] for index in range(len(jobs))]))


if __name__ == "__main__":
    main()
