# CSES 1091: Concert Tickets
# https://cses.fi/problemset/task/1091
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import sys
from bisect import bisect_left, bisect_right
from itertools import chain

# Helpers added by cpkit
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


write = sys.stdout.write


# cplib/sorted_list.py
class SortedList:
    LOAD = 512
    NATIVE_BISECT = sys.implementation.name == "cpython"

    def __init__(self, values=()):
        items = sorted(values)
        self.size = len(items)
        self.buckets = [
            items[i : i + self.LOAD] for i in range(0, self.size, self.LOAD)
        ]
        self.tops = [bucket[-1] for bucket in self.buckets]
        self.counts = []  # a Fenwick tree of the buckets' sizes, built on demand

    def add(self, value):
        buckets, tops = self.buckets, self.tops
        b, i = self._after(value)
        if b < len(tops):
            buckets[b].insert(i, value)
        elif tops:
            b -= 1
            buckets[b].append(value)
            tops[b] = value
        else:
            buckets.append([value])
            tops.append(value)
        bucket = buckets[b]
        if len(bucket) > 2 * self.LOAD:
            buckets[b : b + 1] = bucket[: self.LOAD], bucket[self.LOAD :]
            tops.insert(b, buckets[b][-1])
            self.counts = []
        self._resize(b, 1)

    def discard(self, value):
        b, i = self._before(value)
        if b == len(self.tops) or self.buckets[b][i] != value:
            return False
        self._take(b, i)
        return True

    def remove(self, value):
        if not self.discard(value):
            raise ValueError(f"{value!r} is not in the list")

    def pop(self, index=-1):
        b, i = self._locate(index)
        return self._take(b, i)

    def bisect_left(self, value):
        b, i = self._before(value)
        return self._count_before(b) + i

    def bisect_right(self, value):
        b, i = self._after(value)
        return self._count_before(b) + i

    def count(self, value):
        return self.bisect_right(value) - self.bisect_left(value)

    def __getitem__(self, index):
        b, i = self._locate(index)
        return self.buckets[b][i]

    def __contains__(self, value):
        b, i = self._before(value)
        return b < len(self.tops) and self.buckets[b][i] == value

    def __len__(self):
        return self.size

    def __iter__(self):
        return chain.from_iterable(self.buckets)

    def __repr__(self):
        return f"SortedList({list(self)})"

    # PyPy's bisect is Python code, and its JIT warms up twice as fast with one written out here.
    def _before(self, value):
        tops = self.tops
        b, end = 0, len(tops)
        if self.NATIVE_BISECT:
            b = end = bisect_left(tops, value)
        while b < end:
            middle = (b + end) >> 1
            if tops[middle] < value:
                b = middle + 1
            else:
                end = middle
        return b, bisect_left(self.buckets[b], value) if b < len(tops) else 0

    def _after(self, value):
        tops = self.tops
        b, end = 0, len(tops)
        if self.NATIVE_BISECT:
            b = end = bisect_right(tops, value)
        while b < end:
            middle = (b + end) >> 1
            if value < tops[middle]:
                end = middle
            else:
                b = middle + 1
        return b, bisect_right(self.buckets[b], value) if b < len(tops) else 0

    def _take(self, b, i):
        bucket = self.buckets[b]
        value = bucket.pop(i)
        if bucket:
            self.tops[b] = bucket[-1]
        else:
            del self.buckets[b], self.tops[b]
            self.counts = []
        self._resize(b, -1)
        return value

    def _resize(self, b, delta):
        self.size += delta
        counts = self.counts
        end = len(counts)
        while b < end:
            counts[b] += delta
            b |= b + 1

    def _recount(self):
        padding = (1 << len(self.buckets).bit_length()) - len(self.buckets)
        self.counts = counts = [len(bucket) for bucket in self.buckets] + [0] * padding
        for b in range(len(counts) - 1):
            counts[b | (b + 1)] += counts[b]
        return counts

    def _count_before(self, b):
        counts = self.counts or self._recount()
        total = 0
        while b:
            total += counts[b - 1]
            b &= b - 1
        return total

    def _locate(self, index):
        if index < 0:
            index += self.size
        if not 0 <= index < self.size:
            raise IndexError("list index out of range")
        if index == 0:
            return 0, 0
        if index == self.size - 1:
            return len(self.buckets) - 1, -1
        counts = self.counts or self._recount()
        last, step = -1, len(counts) >> 1
        while step:
            if counts[last + step] <= index:
                last += step
                index -= counts[last]
            step >>= 1
        return last + 1, index


# solution.py
input()
tickets = SortedList(map(int, input().split()))
for budget in map(int, input().split()):
    affordable = tickets.bisect_right(budget)
    write(str(tickets.pop(affordable - 1) if affordable else -1) + "\n")
