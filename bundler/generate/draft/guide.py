"""What a statement says of the lines of its input, as cheap options in the search for a layout."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bundler.generate.draft.blocks import Choice, Line, LineForm, Loop, LoopForm
from bundler.generate.draft.counts import Count, Slot, stated_count
from bundler.generate.statement.pieces import Described, may_share_a_line

Option = tuple[float, Choice]  # with its cost

_TOLD_COST = 0.3
_SKIP_COST = 0.6  # for each line of the outline that is passed over
_LOOSE_SKIP_COST = 0.1
_UNTOLD_ARRAY_COST = 2.0  # where the outline's next line has none
_DOWNWARDS_COST = 0.4  # for an array that has a line for each item
_LACK_COST = 0.8
_MOST_SKIPPED = 2
_MOST_JOINED = 8


class Guide(NamedTuple):
    outline: Sequence[Described] = ()
    reads_to_the_end: bool = False
    has_end_mark: bool = False
    has_cases: bool = False  # the first number counts test cases
    has_uncounted_cases: bool = False  # they run to the end, though a sample may have just one
    has_fallback: bool = False  # another reading fitted, so this one is worth only a short search

    def cost_of_ending(self, lines: Sequence[Line]) -> float:
        """For the lines of the outline that a layout with no more lines would lack."""
        lacking = [piece for piece in self.outline[_next_piece(lines) :] if not piece.is_loose]
        return _LACK_COST * min(len(lacking), _MOST_SKIPPED)

    def favour(
        self,
        options: Sequence[Option],
        lines: Sequence[Line],
        loops: Sequence[Loop],
        around: Loop | None,
    ) -> list[Option]:
        """Add a cheap option for each way in which the outline may go on."""
        start = _next_piece(lines)
        is_plain = any(
            (piece.names or piece.is_query) and not piece.arrays and not piece.is_loose
            for piece in self.outline[start:][:1]
        )
        costs = {
            form: cost + _UNTOLD_ARRAY_COST * (is_plain and _is_array(form))
            for cost, form in options
        }
        slots: dict[str, Slot] = {}
        for line in lines:
            slots |= self._slots(line.number, line.form.told)
        new_rows = around.times if around and not around.body else None
        entered = [loop.times for loop in loops if not loop.body]
        shown = [(cost, form) for cost, form in options if isinstance(form, LineForm)]
        for skipping, told in self._runs(start):
            for cost, form in self._told_options(told, len(lines), slots, new_rows, shown):
                if not (isinstance(form, LoopForm) and form.times in entered):
                    costs[form] = min(skipping + cost, costs.get(form, skipping + cost))
        # A line that is the outline's next need not be tried as a stranger too.
        named = {
            form._replace(told=range(0))
            for form in costs
            if isinstance(form, LineForm) and form.told and form.told.start == start
        }
        return [(cost, choice) for choice, cost in costs.items() if choice not in named]

    def _runs(self, start: int) -> Iterator[tuple[float, range]]:
        """List the pieces that the next line may hold, after the cost of skipping to them."""
        skipping = 0.0
        for at, piece in enumerate(self.outline[start:], start):
            if skipping > _MOST_SKIPPED * _SKIP_COST + 0.5:
                return
            for end in range(at + 1, min(len(self.outline), at + _MOST_JOINED) + 1):
                if not may_share_a_line(self.outline[at:end]):
                    break
                yield skipping, range(at, end)
            skipping += _LOOSE_SKIP_COST if piece.is_loose or not piece.values else _SKIP_COST

    def _told_options(
        self,
        told: range,
        number: int,
        slots: Mapping[str, Slot],
        new_rows: Count | None,
        shown: Sequence[tuple[float, LineForm]],
    ) -> Iterator[Option]:
        """`new_rows` is the count of the loop whose first line this would be.

        `shown` are the forms that the sample's line could have with no statement.
        """
        pieces = self.outline[told.start : told.stop]
        first = pieces[0]
        cost = _TOLD_COST + _LOOSE_SKIP_COST * first.is_loose
        if first.length and not first.names and not first.rows and len(pieces) == 1:
            if (times := stated_count(first.length, slots)) and times != new_rows:
                yield cost + _DOWNWARDS_COST, LoopForm(times)
            elif times and shown:
                yield cost, LineForm(len(first.arrays), told=told)
        if first.rows and (times := stated_count(first.rows, slots)) != new_rows:
            yield from [(_TOLD_COST, LoopForm(times))] * bool(times)
        elif not shown or (first.rows and not new_rows):
            return
        elif not any(piece.values for piece in pieces):  # only their number is told
            for usual, form in shown if not first.is_loose else ():
                if form.kind != "unknown":
                    share = 2 if first.is_query and form.array else 1 / 3
                    yield share * usual, form._replace(told=told)
        elif line := _line_form(pieces, {**slots, **self._slots(number, told)}):
            yield cost, line._replace(told=told)

    def _slots(self, line: int, told: range) -> dict[str, Slot]:
        names: list[str] = []
        for piece in self.outline[told.start : told.stop]:
            names += piece.names
            if piece.arrays:
                break
        return {name: Slot(line, column) for column, name in enumerate(names)}


def _next_piece(lines: Sequence[Line]) -> int:
    return max((line.form.told.stop for line in lines), default=0)


def _is_array(form: Choice) -> bool:
    return isinstance(form, LineForm) and form.array is not None


def _line_form(pieces: Sequence[Described], slots: Mapping[str, Slot]) -> LineForm | None:
    singles = sum(len(piece.names) for piece in pieces)
    width = 0
    for piece in pieces:
        width += len(piece.names)
        if piece.length:
            length = stated_count(piece.length, slots)
            return length and LineForm(
                width, length, stride=len(piece.arrays), tail=singles - width
            )
    return None if any(piece.arrays for piece in pieces) else LineForm(singles)
