# Library Checker range_affine_range_sum: Range Affine Range Sum
# https://judge.yosupo.jp/problem/range_affine_range_sum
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


def parse_ints(line):
    """Split a long line piece by piece, which takes less time and memory."""
    values, start = [], 0
    while start < len(line):
        stop = line.find(" ", start + 8192) + 1 or len(line)
        values += map(int, line[start:stop].split())
        start = stop
    return values


# cplib/_affine_branching.py
_CELLS = 32  # in a block


class BranchingTree:
    # A leaf is a block of cells. `tree[node]` is right but for the ancestors' updates, and the
    # node owes its own update, x -> factor * x + offset, to its children or its cells.

    def __init__(self, values, summing, mod=None):
        self.summing, self.mod = summing, mod
        self.fold = sum if summing else min
        self.height = (max(len(values) - 1, 0) // _CELLS).bit_length()
        self.size = size = 1 << self.height
        self.cells = cells = values + [0] * (size * _CELLS - len(values))
        self.factors = [1] * (2 * size)
        self.offsets = [0] * (2 * size)
        blocks = [
            self.fold(cells[i : i + _CELLS]) for i in range(0, len(cells), _CELLS)
        ]
        self.tree = tree = [0] * size + blocks
        for node in range(size - 1, 0, -1):
            tree[node] = self.fold(tree[2 * node : 2 * node + 2])

    def affine(self, left, right, factor, offset):
        first, last = self.size + left // _CELLS, self.size + (right - 1) // _CELLS
        for leaf in {first, last}:
            owed_factor, owed_offset = self._descend(leaf, first, last, factor, offset)
            start = (leaf - self.size) * _CELLS
            block = self._updated(
                self.cells[start : start + _CELLS], owed_factor, owed_offset
            )
            inside = slice(left - start if leaf == first else 0, right - start)
            block[inside] = self._updated(block[inside], factor, offset)
            self.cells[start : start + _CELLS] = block
            self._climb(leaf, self.fold(block))

    def query(self, left, right):
        first, last = self.size + left // _CELLS, self.size + (right - 1) // _CELLS
        if first == last:
            return self._fold_up(first, first, last, self.cells[left:right])
        head = self.cells[left : (left | (_CELLS - 1)) + 1]
        tail = self.cells[(right - 1) & -_CELLS : right]
        return self.fold(
            [
                self._fold_up(first, first, last, head),
                self._fold_up(last, first, last, tail),
            ]
        )

    def _fold_up(self, node, first, last, cells):
        tree, factors, offsets, mod = self.tree, self.factors, self.offsets, self.mod
        summing, total = self.summing, self.fold(cells)
        count = len(cells) if summing else 1
        for level in range(self.height):
            if factors[node] != 1 or offsets[node]:
                total = factors[node] * total + offsets[node] * count
                if mod:
                    total %= mod
            sibling = node ^ 1
            if first >> level < sibling < last >> level:
                if summing:
                    total += tree[sibling]
                    count += _CELLS << level
                elif tree[sibling] < total:
                    total = tree[sibling]
            node >>= 1
        return total

    def _descend(self, leaf, first, last, factor, offset):
        tree, factors, offsets, mod = self.tree, self.factors, self.offsets, self.mod
        summing, owed_factor, owed_offset = self.summing, 1, 0
        for level in range(self.height - 1, -1, -1):
            node = leaf >> level
            sibling = node ^ 1
            a, b = owed_factor, owed_offset
            if first >> level < sibling < last >> level:
                a, b = factor * a, factor * b + offset
            total = b * (_CELLS << level) if summing else b
            if a:
                total += a * tree[sibling]
                b += a * offsets[sibling]
                a *= factors[sibling]
            if mod:
                total, a, b = total % mod, a % mod, b % mod
            tree[sibling], factors[sibling], offsets[sibling] = total, a, b
            if owed_factor:
                owed_offset += owed_factor * offsets[node]
                owed_factor *= factors[node]
                if mod:
                    owed_factor, owed_offset = owed_factor % mod, owed_offset % mod
            factors[node], offsets[node] = 1, 0
        return owed_factor, owed_offset

    def _climb(self, node, total):
        tree, summing = self.tree, self.summing
        while node > 1:
            tree[node] = total
            if summing:
                total += tree[node ^ 1]
            elif tree[node ^ 1] < total:
                total = tree[node ^ 1]
            node >>= 1

    def _updated(self, cells, factor, offset):
        if not factor:
            return [offset] * len(cells)
        if mod := self.mod:
            return [(factor * x + offset) % mod for x in cells]
        return [factor * x + offset for x in cells]


# cplib/_affine_masked.py
_BLOCK_BITS = 4
_BLOCK = 1 << _BLOCK_BITS


def _as_constant(mod):
    # PyPy turns division by a constant into a product, so a loop asks for this on every turn.
    if mod == 998244353:
        return 998244353
    return 1000000007 if mod == 1000000007 else mod


class _MaskedTree:
    # A leaf is a block of values, which a plain loop handles faster than four more levels would.
    # What a node holds is true only after its own update, x -> factor * x + offset, and then
    # those of its ancestors; the root holds nothing.

    def __init__(self, values, mod):
        self.mod = mod
        self.height = (max(len(values) - 1, 0) // _BLOCK).bit_length()
        self.size = size = 1 << self.height
        self.cells = values + [0] * (size * _BLOCK - len(values))
        self.tree = [0] * (2 * size)
        self.factors = [1] * (2 * size)
        self.offsets = [0] * (2 * size)

    def affine(self, left, right, factor, offset):
        first = self.size + (left >> _BLOCK_BITS)
        last = self.size + ((right - 1) >> _BLOCK_BITS)
        self._descend(first, first, last, factor, offset)
        self._climb(first, left, right, factor, offset)
        if first != last:
            self._descend(last, first, last, factor, offset)
            self._climb(last, left, right, factor, offset)

    def _descend(self, leaf, first, last, factor, offset):
        factors, offsets, mod = self.factors, self.offsets, self.mod
        node, owed_factor, owed_offset = 1, 1, 0
        level = self.height
        while level:
            factors[node], offsets[node] = 1, 0
            level -= 1
            node = leaf >> level
            sibling = node ^ 1
            inside = (((first >> level) - sibling) & (sibling - (last >> level))) >> 63
            scale = 1 + ((factor - 1) & inside)
            a, b = scale * owed_factor, scale * owed_offset + (offset & inside)
            if mod:
                mod = _as_constant(mod)
                a, b = a % mod, b % mod
            a, b = a * factors[sibling], a * offsets[sibling] + b
            owed_offset += owed_factor * offsets[node]
            owed_factor *= factors[node]
            if mod:
                a, b = a % mod, b % mod
                owed_factor, owed_offset = owed_factor % mod, owed_offset % mod
            factors[sibling], offsets[sibling] = a, b
        factors[leaf], offsets[leaf] = owed_factor, owed_offset

    def _climb(self, leaf, left, right, factor, offset):
        raise NotImplementedError


class MaskedSumTree(_MaskedTree):
    def __init__(self, values, mod):
        super().__init__(values, mod)
        cells, tree = self.cells, self.tree
        for i in range(len(cells)):  # a cell holds the sum of its block up to there
            total = cells[i] + cells[i - 1] if i % _BLOCK else cells[i]
            cells[i] = total % mod if mod else total
        tree[self.size :] = cells[_BLOCK - 1 :: _BLOCK]
        for node in range(self.size - 1, 0, -1):
            total = tree[2 * node] + tree[2 * node + 1]
            tree[node] = total % mod if mod else total

    def query(self, left, right):
        return self._sum_through(right - 1) - self._sum_through(left - 1)

    def _sum_through(self, i):
        if i < 0:
            return 0
        tree, factors, offsets, mod = self.tree, self.factors, self.offsets, self.mod
        node, total, width = self.size + (i >> _BLOCK_BITS), self.cells[i], _BLOCK
        while node > 1:
            total = factors[node] * total + offsets[node] * ((i & (width - 1)) + 1)
            sibling = node ^ 1
            total += (factors[sibling] * tree[sibling] + offsets[sibling] * width) & -(
                node & 1
            )
            if mod:
                total %= _as_constant(mod)
            width *= 2
            node >>= 1
        return total

    def _climb(self, leaf, left, right, factor, offset):
        tree, factors, offsets, mod = self.tree, self.factors, self.offsets, self.mod
        a, b = factors[leaf], offsets[leaf]
        factors[leaf], offsets[leaf] = 1, 0
        more_a, more_b = (factor - 1) * a, (factor - 1) * b + offset
        if mod:
            more_a, more_b = more_a % mod, more_b % mod
        cells, i = self.cells, (leaf - self.size) * _BLOCK
        end, total, before = i + _BLOCK, 0, 0
        while i < end:
            inside = ((left - 1 - i) & (i - right)) >> 63
            total += (
                (a + (more_a & inside)) * (cells[i] - before) + b + (more_b & inside)
            )
            if mod:
                total %= _as_constant(mod)
            before, cells[i] = cells[i], total
            i += 1
        node, width = leaf, _BLOCK
        while node > 1:
            tree[node] = total
            sibling = node ^ 1
            total += factors[sibling] * tree[sibling] + offsets[sibling] * width
            if mod:
                total %= _as_constant(mod)
            width *= 2
            node >>= 1


# cplib/range_affine.py
class _RangeAffine:

    def add(self, left, right, delta):
        self.affine(left, right, 1, delta)

    def assign(self, left, right, value):
        self.affine(left, right, 0, value)

    def affine(self, left, right, factor, offset):
        raise NotImplementedError

    def get(self, i):
        return self.query(i, i + 1)

    def query(self, left, right):
        raise NotImplementedError

    def query_all(self):
        return self.query(0, self.n)


class RangeAffineSum(_RangeAffine):
    def __init__(self, values, mod=None):
        cells = list(values)
        self.n, self.mod = len(cells), mod
        if sys.implementation.name == "cpython":
            self.tree = BranchingTree(cells, True, mod)
        else:
            self.tree = MaskedSumTree(cells, mod)

    def affine(self, left, right, factor, offset):
        assert 0 <= left <= right <= self.n
        if self.mod:
            factor, offset = factor % self.mod, offset % self.mod
        if left < right:
            self.tree.affine(left, right, factor, offset)

    def query(self, left, right):
        assert 0 <= left <= right <= self.n
        total = self.tree.query(left, right) if left < right else 0
        return total % self.mod if self.mod else total


# solution.py
n, q = map(int, input().split())
tree = RangeAffineSum(parse_ints(input()), 998244353)
for _ in range(q):
    query = list(map(int, input().split()))
    if query[0] == 0:
        _, left, right, b, c = query
        tree.affine(left, right, b, c)
    else:
        _, left, right = query
        write(str(tree.query(left, right)) + "\n")
