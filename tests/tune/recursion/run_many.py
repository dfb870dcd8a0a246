"""Run the programs of a JSON list in one process, and print what each left in `trace`.

With an argument, they run on a big stack. This file must run on Python 3.8.
"""

import json
import sys
import threading
from functools import partial

LIMIT = 30000 if sys.argv[1:] else 1000


def name_of(error):
    """A StopIteration that ends the program may or may not have left a generator on its way."""
    return type(error.__cause__ if type(error) is RuntimeError else error).__name__


def note_error(names, failure):
    names["trace"].append(name_of(failure.exc_value))


def run_all():
    results = []
    for text in json.load(sys.stdin):
        names = {"__name__": "__main__", "trace": []}
        sys.setrecursionlimit(LIMIT)
        threading.excepthook = partial(note_error, names)
        try:
            exec(compile(text, "main.py", "exec"), names)
        except Exception as error:
            names["trace"].append(name_of(error))
        results.append(names["trace"])
    json.dump(results, sys.stdout)


if sys.argv[1:]:
    threading.stack_size(200 << 20)
    thread = threading.Thread(target=run_all)
    thread.start()
    thread.join()
else:
    run_all()
