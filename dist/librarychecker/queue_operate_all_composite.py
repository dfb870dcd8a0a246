# Library Checker queue_operate_all_composite: Queue Operate All Composite
# https://judge.yosupo.jp/problem/queue_operate_all_composite
# Bundled by cpkit.
# Includes cplib. Copyright (c) 2026 The cpkit developers. Licence: MIT.

import codecs
import io
import os
import sys
from itertools import chain, repeat, starmap

# Helpers added by cpkit
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


write = sys.stdout.write


def read_blocks(stream):
    """Yield the lines of stdin, a list at a time, as soon as they arrive."""
    decoder = codecs.getincrementaldecoder(stream.encoding)(stream.errors)
    if sys.platform == "win32":
        decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
    may_wait = not os.path.isfile(stream.fileno())
    pieces, data = [], True
    while data:
        if may_wait:
            sys.stdout.flush()
        data = stream.buffer.read1(8192)
        lines = decoder.decode(data, final=not data).split("\n")
        pieces.append(lines[0])
        if len(lines) > 1:
            lines[0] = "".join(pieces)
            pieces = [lines.pop()]
            yield lines
    if any(pieces):
        yield ["".join(pieces)]


at_end = starmap(input, repeat(()))  # The built-in, which raises EOFError.
input = chain(chain.from_iterable(read_blocks(sys.stdin)), at_end).__next__


# cplib/fold_queue.py
class FoldQueue:
    def __init__(self, op, identity):
        self.op, self.identity = op, identity
        self.front = []  # the older items, with the oldest last
        self.front_folds = [identity]  # entry k folds the k newest of them
        self.back = []
        self.back_fold = identity

    def append(self, value):
        self.back.append(value)
        self.back_fold = self.op(self.back_fold, value)

    def popleft(self):
        folds = self.front_folds
        if not self.front:
            self.front, self.back, self.back_fold = self.back[::-1], [], self.identity
            for value in self.front:
                folds.append(self.op(value, folds[-1]))
        oldest = self.front.pop()
        folds.pop()
        return oldest

    def fold(self):
        return self.op(self.front_folds[-1], self.back_fold)

    def __len__(self):
        return len(self.front) + len(self.back)


# solution.py
MOD = 998244353


def then(f, g):
    return g[0] * f[0] % MOD, (g[0] * f[1] + g[1]) % MOD


functions = FoldQueue(then, (1, 0))
for _ in range(int(input())):
    query = list(map(int, input().split()))
    if query[0] == 0:
        functions.append((query[1], query[2]))
    elif query[0] == 1:
        functions.popleft()
    else:
        a, b = functions.fold()
        write(str((a * query[1] + b) % MOD) + "\n")
