"""The long run of the random programs: python -m tests.tune.cliffs.run_many FIRST COUNT PYTHON"""

import sys
from collections import Counter

from tests.tune.cliffs.support import assert_random_programs_agree, assert_random_types_hold

if __name__ == "__main__":
    first, count, python = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
    notes = Counter()
    for start in range(first, first + count, 200):
        seeds = range(start, start + 200)
        assert_random_types_hold(python, seeds)
        notes += assert_random_programs_agree(
            python, "pypy" if "pypy" in python else "cpython", seeds
        )
    for note, times in notes.most_common():
        if "main.py" not in note:
            print(times, note)
