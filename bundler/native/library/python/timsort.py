"""A sort that compares the pairs that PyPy's does, in the same order.

It serves where another sort could be told from it: `<` runs the author's code, or is no full order.
"""

from collections import deque
from typing import Any

import cpkit


def sort_by(items: Any, keys: Any, reverse: Any) -> None:
    values, places = items.copy(), list(range(len(items)))
    ranking = Sorter(keys).sorted(places[::-1] if reverse else places)
    items[:] = [values[i] for i in (ranking[::-1] if reverse else ranking)]


def sort(items: Any, reverse: Any = False) -> None:
    sort_by(items, items.copy(), reverse)


def sorted_(source: Any) -> Any:
    items = list(source)
    sort(items)
    return items


class Sorter:
    """Sorts places in a list of keys."""

    def __init__(self, keys: Any) -> None:
        self.keys = keys
        self.long_stretch = self.patience = 7  # wins in a row, from which searching a run pays

    def less(self, i: int, j: int) -> bool:
        return cpkit.less(self.keys[i], self.keys[j])

    def sorted(self, places: list[int]) -> list[int]:
        size = len(places)
        shortest = ((size - 1) >> max(size.bit_length() - 6, 0)) + 1
        runs: list[list[int]] = []
        depths: list[int] = []  # of the borders between the runs, in a balanced tree of merges
        done = last_size = 0
        while done < size:
            run = self.run_from(places, done, shortest)
            if runs:
                depth = border_depth(2 * done - last_size, 2 * done + len(run), size)
                while depths and depths[-1] > depth:
                    depths.pop()
                    self.merge_at(runs, len(runs) - 2)
                depths.append(depth)
            runs.append(run)
            done, last_size = done + len(run), len(run)
        while len(runs) > 1:
            is_lopsided = len(runs) > 2 and len(runs[-3]) < len(runs[-1])
            self.merge_at(runs, len(runs) - (3 if is_lopsided else 2))
        return runs[0] if runs else places

    def run_from(self, places: list[int], start: int, shortest: int) -> list[int]:
        """Take what is in order already, and make it up to `shortest` by insertion."""
        end = min(start + 2, len(places))
        falls = end - start == 2 and self.less(places[start + 1], places[start])
        while end < len(places) and self.less(places[end], places[end - 1]) == falls:
            end += 1
        run = places[start:end]
        if falls:
            run.reverse()
        for place in places[end : start + shortest]:
            run.insert(self.bisect(run, place, True, 0, len(run)), place)
        return run

    def goes_after(self, place: int, other: int, is_later: bool) -> bool:
        return not self.less(place, other) if is_later else self.less(other, place)

    def bisect(self, run: Any, place: int, is_later: bool, low: int, high: int) -> int:
        while low < high:
            middle = (low + high) // 2
            if self.goes_after(place, run[middle], is_later):
                low = middle + 1
            else:
                high = middle
        return low

    def distance(self, run: Any, place: int, is_later: bool, from_front: bool) -> int:
        """Tell how far from one end of a run a place belongs, by steps that double."""
        size, near, far = len(run), -1, 0
        while far < size:
            if self.goes_after(place, run[far if from_front else ~far], is_later) != from_front:
                break
            near, far = far, 2 * far + 1
        far = min(far, size)
        if from_front:
            return self.bisect(run, place, is_later, near + 1, far)
        return size - self.bisect(run, place, is_later, size - far, size - 1 - near)

    def merge_at(self, runs: list[list[int]], i: int) -> None:
        first, second = runs[i], runs.pop(i + 1)
        start = self.distance(first, second[0], True, True)
        end = 0
        if start < len(first):
            end = len(second) - self.distance(second, first[-1], False, False)
        middle = self.merged(deque(first[start:]), deque(second[:end])) if end else first[start:]
        runs[i] = first[:start] + middle + second[end:]

    def merged(self, first: Any, second: Any) -> list[int]:
        """Merge from the front if the first run is the shorter, and otherwise from the back."""
        forward = len(first) <= len(second)
        end, out = 0 if forward else -1, []

        def take(run: Any, count: int) -> bool:
            for _ in range(count):
                out.append(run.popleft() if forward else run.pop())
            return len(first) > forward and len(second) > (not forward)

        goes_on, streak, was_first = take(second if forward else first, 1), 0, False
        while goes_on:
            is_first = self.less(second[end], first[end]) != forward
            goes_on = take(first if is_first else second, 1)
            streak, was_first = streak + 1 if is_first == was_first else 1, is_first
            if goes_on and streak >= self.patience:
                goes_on, streak = self.gallop(first, second, forward, take), 0
        for run in (second, first) if forward else (first, second):
            take(run, len(run))
        return out if forward else out[::-1]

    def gallop(self, first: Any, second: Any, forward: bool, take: Any) -> bool:
        """Take whole stretches for as long as they are long. Tell whether the merge goes on."""
        end = 0 if forward else -1
        self.patience += 1
        while True:
            self.patience = max(self.patience - 1, 1)
            firsts = self.distance(first, second[end], True, forward)
            if not (take(first, firsts) and take(second, 1)):
                return False
            seconds = self.distance(second, first[end], False, forward)
            if not (take(second, seconds) and take(first, 1)):
                return False
            if max(firsts, seconds) < self.long_stretch:
                self.patience += 1
                return True


def border_depth(left: int, right: int, size: int) -> int:
    """Count the halvings of a list that part the middles of two runs, which are given doubled."""
    depth = 1
    while (left << depth) // (2 * size) == (right << depth) // (2 * size):
        depth += 1
    return depth
