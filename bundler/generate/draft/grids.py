"""What every sample of a grid has: a start, an end, a wall around it."""

from itertools import chain
from typing import NamedTuple

from bundler.generate.draft.fields import Field

_PLAIN_CELLS = ".#0123456789"  # empty ones, walls and amounts
_MOST_LETTERS = 5
_MOST_MARKS = 3
_TELLING_WALL = 14  # cells


class Maze(NamedTuple):
    once: str  # letters that it has exactly once
    needed: str  # and at least once
    wall: str
    floor: str

    @property
    def marks(self) -> str:
        return self.once + self.needed

    @property
    def rim(self) -> int:
        """How much of each side the wall takes."""
        return 2 * bool(self.wall)


def maze_of(row: Field) -> Maze | None:
    grids = [[*chain(*rows)] for rows in row.matrices()]
    letters, texts = sorted(set("".join(row.tokens))), [*map("".join, grids)]
    if len(letters) > _MOST_LETTERS:
        return Maze("", row.needed_letters, "", "") if row.needed_letters else None
    once = "".join(letter for letter in letters if all(text.count(letter) == 1 for text in texts))
    once = "".join(letter for letter in once if letter not in _PLAIN_CELLS)
    once = "".join(filter(str.isupper, once)) or once  # beside S and T, a sign is there by chance
    once *= len(once) < len(letters) and len(once) <= _MOST_MARKS
    always = (c for c in letters if c not in once and all(c in text for text in texts))
    rim = "".join(
        line if at in (0, len(rows) - 1) else line[0] + line[-1]
        for rows in grids
        for at, line in enumerate(rows)
    )
    wall = rim[0] if len(rim) >= _TELLING_WALL and set(rim) < set(letters) else ""
    wall *= set(rim) == {wall} and wall not in ".0"  # which are empty cells
    needed = "".join(letter for letter in always if letter != wall) * row.has_each_letter
    needed += "".join(letter for letter in row.needed_letters if letter not in once + needed)
    maze = Maze(once, needed, wall, "." * row.has_joined_floor)
    return maze if any(maze) else None
