"""Run a command and write its exit status, CPU time, wall time and peak memory to a file.

A child's `ru_maxrss` starts from its parent's, so the parent must be a process as small as this.
"""

import os
import sys
import time

if __name__ == "__main__":
    report, *argv = sys.argv[1:]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.spawnvp(os.P_NOWAIT, argv[0], argv), 0)
    wall = time.perf_counter() - start
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    with open(report, "w") as file:
        cpu = usage.ru_utime + usage.ru_stime
        print(os.waitstatus_to_exitcode(status), cpu, wall, megabytes, file=file)
