"""Time the pieces under this interpreter: worker.py ROUNDS [PIECE...]. Runs on Python 3.9+.

A piece is a `race_*` function. It prepares a workload, which its docstring names, and returns
each library's way of solving it. Their answers must agree, unless one is None.
"""

import gc
import json
import os
import random
import sys
import time
import traceback
import zlib

import graphs
import maths
import range_updates
import structures
import texts

PATIENCE = 8  # seconds spent on a piece, after which it gets no new round


def in_fork(function, *arguments):
    """Call a function in a child, so that neither its garbage nor its warm JIT stays behind."""
    reader, writer = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            os.write(writer, json.dumps(function(*arguments)).encode())
        except BaseException:
            traceback.print_exc()
        os._exit(0)
    os.close(writer)
    with open(reader) as pipe:
        reply = pipe.read()
    os.waitpid(child, 0)
    return json.loads(reply or sys.exit(f"{function.__name__} failed"))


def timed(solve):
    gc.collect()  # else whoever collects first pays for copying the forked workload
    start = time.process_time()
    answer = solve()
    seconds = time.process_time() - start
    return seconds, None if answer is None else zlib.crc32(repr(answer).encode())


def race(piece, rounds):
    random.seed(piece.__name__)
    solvers = piece()
    times = {library: [] for library in solvers}
    answers = {}
    for _ in range(rounds):
        for library, solve in solvers.items():
            seconds, answers[library] = in_fork(timed, solve)
            times[library].append(seconds)
        if sum(map(sum, times.values())) > PATIENCE:
            break
    if len(set(answers.values()) - {None}) > 1:
        raise ValueError(f"the answers of {piece.__name__} differ: {answers}")
    return piece.__doc__, {library: min(taken) for library, taken in times.items()}


def main():
    rounds, *chosen = sys.argv[1:]
    for module in (structures, range_updates, graphs, maths, texts):
        for name, piece in vars(module).items():
            if name.startswith("race_") and (not chosen or name[len("race_") :] in chosen):
                print(json.dumps(in_fork(race, piece, int(rounds))), flush=True)


if __name__ == "__main__":
    main()
