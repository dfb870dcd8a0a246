"""Tune recursive programs for a judge whose Python is known, and run them."""

import json
import subprocess
import sys
from pathlib import Path

from bundler import gate
from bundler.base.judges import Judge, Runtime
from bundler.program.request import Request, Target
from bundler.tune import tune
from tests.tune.support import source

MOST_MEMORY = 256
_RUNNER = Path(__file__).with_name("run_many.py")


def request_for(runtime, python="3.13", **settings):
    judge = Judge(
        "test", runtimes={runtime: Runtime(python="3.10" if runtime == "pypy" else python)}
    )
    return Request(Target(judge, runtime, **settings))


def tuned_for(text, runtime, **settings):
    return tune(source(text), [], request_for(runtime, **settings))


def warnings_of(result, runtime, **settings):
    return gate.check([result.source], request_for(runtime, **settings), (), result.outcomes)


def traces(python, programs, *options):
    """Return each program's `trace`, with the name of the error that ended it, if one did."""
    ran = subprocess.run(
        [python, _RUNNER, *options], input=json.dumps(programs), capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def peak_memory(python, script, stdin=""):
    """Return the MB that a script needs to end well. A fresh parent keeps our own size out."""
    waiter = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", waiter, python, script]
    peak = int(
        subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout
    )
    return peak >> (20 if sys.platform == "darwin" else 10)
