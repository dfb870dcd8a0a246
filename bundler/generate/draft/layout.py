"""The simplest lines and loops that fit every sample.

The search reads the samples with a layout that is only partly chosen. Where the reading needs a
further choice, each option goes on a queue with its cost; where a sample does not fit, that
layout is dropped. The first layout to read every sample is the cheapest.

Costs say how rare a thing is in statements: a line costs 1, and 0.4 for each field. What the
statement describes costs less.
"""

import heapq
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import count, takewhile

from bundler.generate.draft.blocks import (
    Block,
    Choice,
    Line,
    LineForm,
    Loop,
    LoopForm,
    Seen,
)
from bundler.generate.draft.counts import INTEGER, ROW, Count, Scope, Slot, counts_from
from bundler.generate.draft.guide import Guide, Option
from bundler.generate.draft.reading import Sample, SampleLine

_PATIENCE = 200_000  # lines read, over the whole search
_DEEPEST = 3
_WIDEST = 8  # a longer line is an array
_MOST_EMPTY_LINES = 10  # at the end of a sample, where they are lost
_MOST_TAGS = 6
_LONG_SAMPLE = 300  # lines
_CONSTANT_COST = 2.6
_GAP_COST = 8.0
_MARK_COST = 3.5
_END_MARK = re.compile(r"(0 ?)+|(-1 ?)+|[#*.$]|END|end")
_LENGTH_NAMES = ("n", "m", "q", "t", "h", "w")


def find_layout(samples: Sequence[Sample], guide: Guide) -> Block:
    # A long sample shows more of the layout, but a huge one is slow to read again and again.
    samples = sorted(samples, key=lambda sample: (len(sample) > _LONG_SAMPLE, -len(sample)))
    has_sites = any(line.site for sample in samples for line in sample)
    if has_sites and (found := _search(samples, guide)):
        return found
    samples = [[line._replace(site=None) for line in sample] for sample in samples]
    anything = (LoopForm(None), LineForm(0, kind="unknown"), None, None)
    return _search(samples, guide) or _Reader(anything, guide).read(samples)


def _search(samples: Sequence[Sample], guide: Guide) -> Block | None:
    order = count()
    queue: list[tuple[float, int, tuple[Choice, ...]]] = [(0, next(order), ())]
    patience = _PATIENCE // (5 if guide.has_fallback else 1) + 20 * sum(map(len, samples))
    while queue and patience > 0:
        cost, _, choices = heapq.heappop(queue)
        reader = _Reader(choices, guide)
        try:
            return reader.read(samples)
        except _Undecided as undecided:
            for extra, choice in undecided.options:
                heapq.heappush(queue, (cost + extra, next(order), (*choices, choice)))
        except _Misfit:
            pass
        patience -= reader.lines_read + len(choices) + 30
    return None


class _Misfit(Exception):
    pass


class _Undecided(Exception):
    def __init__(self, options: list[Option]) -> None:
        self.options = options


class _Reader:
    """Reads samples, and takes the next of `choices` whenever its layout runs out."""

    def __init__(self, choices: Sequence[Choice], guide: Guide) -> None:
        self._guide = guide
        self._choices = list(reversed(choices))
        self._lines: list[Line] = []
        self._loops: list[Loop] = []
        self._entered: list[Loop] = []
        self._used: list[Slot] = []
        self._line_at: dict[object, Line] = {}
        self._site_of: dict[Line, object] = {}
        self._groups, self._order = count(), count()
        self._sample: Sample = ()
        self._at = self.lines_read = 0

    def read(self, samples: Sequence[Sample]) -> Block:
        layout: Block = []
        for self._sample in samples:
            self._at = 0
            self._read_block(layout, {}, 0, next(self._groups))
            if self._left > 0:
                raise _Misfit
        if not all(loop.body for loop in self._loops):  # it never ran, so nothing speaks for it
            raise _Misfit
        if any(len(set(line.widths.values())) == 1 for line in self._lines):  # a plain line, then
            raise _Misfit
        if not all(_are_numbered_in_turn(line.widths) for line in self._lines):
            raise _Misfit
        return layout

    @property
    def _left(self) -> int:
        return len(self._sample) - self._at

    @property
    def _next(self) -> SampleLine:
        """An empty array at the very end leaves no line."""
        return self._sample[self._at] if self._left > 0 else SampleLine(())

    def _read_block(self, block: Block, scope: Scope, depth: int, group: int) -> None:
        for index in count():
            if index == len(block):
                block.append(self._choose(scope, depth, is_first=not block))
            match block[index]:
                case Line() as line:
                    scope = self._read_line(line, scope, group)
                case Loop() as loop:
                    self._read_loop(loop, scope, depth)
                case None:
                    return

    def _read_loop(self, loop: Loop, scope: Scope, depth: int) -> None:
        times = loop.times.value(scope) if loop.times else self._left
        if (
            depth >= _DEEPEST
            or times is None
            or not 0 <= times <= max(self._left + 1, _MOST_EMPTY_LINES)
        ):
            raise _Misfit
        is_in_a_case = depth and self._lines and self._lines[0].form[:3] == (1, None, "plain")
        if is_in_a_case and self._entered[0].times:  # the number of cases counts nothing else
            scope = {slot: value for slot, value in scope.items() if slot.line}
        group, turns = next(self._groups), 0
        self._entered.append(loop)
        while turns < times and (loop.times or self._left > bool(loop.mark)):
            turns += 1
            self._read_block(loop.body, {**scope, ROW: turns}, depth + 1, group)
        self._entered.pop()
        loop.turns.append(turns)
        if loop.mark:
            if " ".join(self._next.tokens) != loop.mark:
                raise _Misfit
            self._at += 1

    def _read_line(self, line: Line, scope: Scope, group: int) -> Scope:
        found, (width, array, kind, _, stride, tail) = self._next, line.form
        tokens = found.tokens
        if self._left <= 0 and not array:
            raise _Misfit
        self._at += 1
        self.lines_read += 1 + len(tokens) // 50
        if not self._is_in_its_role(line, found):
            raise _Misfit
        scope = {**scope, **_numbers(line.number, tokens[:width])}
        if kind == "tagged":
            fits = _is_tag(tokens) and line.widths.setdefault(tokens[0], len(tokens)) == len(tokens)
            fits = fits and len(line.widths) <= _MOST_TAGS
        else:
            items = array.value(scope) if array else 0
            fits = kind == "unknown" or divmod(len(tokens) - width - tail, stride) == (items, 0)
        if not fits or len(tokens) < width + tail:
            raise _Misfit
        line.seen.append(Seen(found, scope, group, next(self._order)))
        return scope

    def _is_in_its_role(self, line: Line, found: SampleLine) -> bool:
        if found.site:
            is_sites_line = self._line_at.setdefault(found.site, line) is line
            return is_sites_line and self._site_of.setdefault(line, found.site) == found.site
        lists = {row.names[0] for row in (found, *(s.line for s in line.seen[:1])) if row.names}
        return sum(name.startswith("*") for name in lists) < 2  # two lists are two lines

    def _choose(self, scope: Scope, depth: int, is_first: bool) -> Line | Loop | None:
        if not self._choices:
            options = [
                *self._line_options(scope, depth),
                *self._loop_options(scope, depth, is_first),
            ]
            around = self._entered[-1] if self._entered else None
            options = self._guide.favour(options, self._lines, self._loops, around)
            if not depth:
                options = [(cost + self._outside_cases(form), form) for cost, form in options]
            may_end = not is_first and (depth or self._left <= 0)
            ending = 0 if depth else self._guide.cost_of_ending(self._lines)
            raise _Undecided([(ending, None), *options] if may_end else options)
        match self._choices.pop():
            case LineForm() as form:
                self._lines.append(Line(len(self._lines), form))
                self._used += form.array.slots if form.array else ()
                return self._lines[-1]
            case LoopForm(times, mark):
                self._loops.append(Loop(times, mark))
                self._used += times.slots if times else ()
                return self._loops[-1]
        return None

    def _outside_cases(self, form: Choice) -> float:
        """The cost of a line or a loop that stands outside the test cases of a statement."""
        if self._guide.has_uncounted_cases and not self._lines:
            return _GAP_COST * (form != LoopForm(None))
        is_after = self._loops and self._loops[0].times == Count("{}", (Slot(0, 0),))
        return _GAP_COST * bool(self._guide.has_cases and is_after)

    def _line_options(self, scope: Scope, depth: int) -> Iterator[Option]:
        tokens, _, names, loop_names, _ = self._next
        counters = {slot for loop in self._entered if loop.times for slot in loop.times.slots}
        waiting = {self._name(slot) for slot in scope if slot not in (*counters, ROW)}
        follows_count = self._at == len(scope) == 1 and not depth
        needs_a_loop = loop_names & waiting or (follows_count and loop_names)
        if follows_count and self._guide.has_cases and 1 in scope.values():
            return  # one case looks like none
        base = 4 if needs_a_loop else 1
        is_list = any(name.startswith("*") for name in names[:1])
        if len(tokens) <= _WIDEST or len(set(names)) == len(tokens):
            yield base + 0.4 * len(tokens) + is_list, LineForm(len(tokens))
        if len(tokens) > (3 if is_list else _WIDEST):
            yield base + 0.8 + _CONSTANT_COST, LineForm(0, Count(str(len(tokens))))
        for width in range(min(len(tokens), 3) + 1):
            wider = {**scope, **_numbers(len(self._lines), tokens[:width])}
            has_own_names = len(set(names[width:]) - {""}) > 1
            for cost, length in counts_from(wider):
                if length.value(wider) == len(tokens) - width:
                    cost += (0.9 + is_list) * width + 4 * has_own_names + self._doubt(length)
                    cost += self._is_odd_row(length)
                    is_a_pair = (depth or width) and len(tokens) == 2 and not is_list
                    yield base + 0.5 + 0.5 * is_a_pair + cost, LineForm(width, length)
        if depth and _is_tag(tokens):
            yield base + 2.6, LineForm(0, kind="tagged")
        yield _GAP_COST, LineForm(0, kind="unknown")

    def _loop_options(self, scope: Scope, depth: int, is_first: bool) -> Iterator[Option]:
        if depth == _DEEPEST:
            return
        first = self._next
        for cost, times in counts_from(scope):
            if 0 <= (times.value(scope) or 0) <= self._left:
                named = any(self._name(slot) in first.loop_names for slot in times.slots)
                is_usual = self._at == len(scope) == 1 and not (self._loops or cost)  # test cases
                cost += 0 if is_usual else 0.5 if named else 1.0 + self._doubt(times)
                yield cost + 2 * is_first, LoopForm(times)
        rest = self._sample[self._at : self._at + _LONG_SAMPLE]
        alike = len(list(takewhile(lambda line: _look_alike(line, first), rest)))
        for rows in range(2, min(alike, 20) + 1):
            if first.site or rows == alike:
                yield _CONSTANT_COST + (1.6 if first.site else 4.5), LoopForm(Count(str(rows)))
        if not depth:
            yield 1 if self._guide.reads_to_the_end else _GAP_COST, LoopForm(None)
            if _END_MARK.fullmatch(mark := " ".join(self._sample[-1].tokens)):
                yield 0.5 if self._guide.has_end_mark else _MARK_COST, LoopForm(None, mark)

    def _is_odd_row(self, length: Count) -> bool:
        """Rows of n - 1 items are rarer than rows of a fixed width, unless each has its own n."""
        if not self._entered or length.form == "{}" or ROW in length.slots:
            return False
        own = [line.number for line in self._entered[-1].body if isinstance(line, Line)]
        return all(slot.line not in (*own, len(self._lines)) for slot in length.slots)

    def _doubt(self, length: Count) -> float:
        """Break a tie between equal numbers: a usual name, not yet used, and early on its line."""
        return sum(
            0.2 * (self._name(slot).lower() not in _LENGTH_NAMES)
            + 0.1 * (slot in self._used)
            + 0.01 * slot.column
            + 0.02 * (len(self._lines) - slot.line)
            for slot in length.slots
            if slot != ROW
        )

    def _name(self, slot: Slot) -> str:
        if slot == ROW:
            return ""
        line = self._lines[slot.line].seen[0].line if slot.line < len(self._lines) else self._next
        return line.names[slot.column] if line.names else ""


def _numbers(line: int, tokens: Sequence[str]) -> Scope:
    return {Slot(line, at): int(word) for at, word in enumerate(tokens) if INTEGER.fullmatch(word)}


def _is_tag(tokens: Sequence[str]) -> bool:
    return 0 < len(tokens) <= _WIDEST and (len(tokens[0]) == 1 or not INTEGER.fullmatch(tokens[0]))


def _are_numbered_in_turn(tags: Collection[str]) -> bool:
    """Kinds of query count from 0 or 1, though the samples may leave out a few."""
    return all(int(tag) <= len(tags) + 2 for tag in tags if INTEGER.fullmatch(tag))


def _look_alike(line: SampleLine, other: SampleLine) -> bool:
    return line.site == other.site if line.site else len(line.tokens) == len(other.tokens)
