"""What a watched run of the solution tells about each line of a sample."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

# A call on the way to a read: its line in the solution, and its place in the compiled code.
Call = tuple[int, int]
Event = dict[str, Any]  # see run/guests/watch.py

_CONVERSIONS = {"int", "float", "str", "list", "tuple", "map", "next", "range", "iter"}
_TO_THE_END = re.compile(
    r"EOFError|for \w+ in (map\(.*)?((sys\.)?stdin(\.buffer)?(\.readlines\(\)|\.read\(\).*)?"
    r"|open\(0\)|fileinput.input\(\))\)?:|while .*readline\(\)|if not line"
)


class SampleLine(NamedTuple):
    tokens: tuple[str, ...]
    site: tuple[Call, ...] | None = None  # lines that are read at one site play one role
    names: tuple[str, ...] = ()  # the variable that took each token: "n", "*a" for a list, or ""
    loop_names: frozenset[str] = frozenset()  # those in `range(...)` of the loop around the read
    is_numbers: bool = False  # the solution was seen to take every token as a number


Sample = Sequence[SampleLine]


def split_sample(text: str) -> list[SampleLine]:
    return [SampleLine(tuple(line.split())) for line in text.rstrip().split("\n")]


class Source:
    """A solution's statements, by line."""

    def __init__(self, tree: ast.Module) -> None:
        self._targets: dict[int, list[ast.expr | None]] = defaultdict(list)
        self._loop_names: dict[int, frozenset[str]] = {}
        self.assigned: dict[int, list[str]] = defaultdict(list)  # names that may take tokens
        self.reads_to_the_end = bool(_TO_THE_END.search(ast.unparse(tree)))
        for node in sorted(_statements_and_comprehensions(tree), key=_position):
            self._note(node)

    def annotate(self, sample: Sample, events: Sequence[Event]) -> list[SampleLine]:
        sites = [tuple(map(tuple, event["read"])) for event in events if "read" in event]
        uses = Counter(call for site in set(sites) for call in site)
        # The count in `for _ in range(int(next(tokens)))` never reaches a variable.
        attempts = (_names_by_value(sample, events, first_row) for first_row in (0, 1))
        by_value = max(attempts, key=lambda rows: sum(map(all, rows)))
        lines = []
        for number, (line, names) in enumerate(zip(sample, by_value, strict=True)):
            site = sites[number] if number < len(sites) else None
            is_numbers = all(names)  # digits that stay text get no name by their value
            if site and not all(names):
                names = _spread(self._target(site, uses), len(names)) or names
            loops = (self._loop_names[at] for at, _ in site or () if at in self._loop_names)
            loop_names = next(loops, frozenset())
            lines.append(SampleLine(line.tokens, site, tuple(names), loop_names, is_numbers))
        return lines

    def _note(self, node: ast.stmt | ast.expr) -> None:
        lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        match node:
            case ast.For(iter=source):
                self._loop_names |= dict.fromkeys(lines[1:] or lines, _names_in(source))
            case ast.ListComp(generators=loops) | ast.GeneratorExp(generators=loops):
                if _calls(loops[0].iter) == {"range"}:
                    self._loop_names |= dict.fromkeys(lines, _names_in(loops[0].iter))
            case ast.Expr(ast.Call(ast.Attribute(ast.Name() as receiver, "append" | "add"))):
                self._targets[node.lineno].append(receiver)
            case ast.Assign(value=ast.Lambda()):
                pass
            case ast.Assign([target, *_], value) | ast.AnnAssign(target, _, ast.expr() as value):
                for part, source in _pairs(target, value):
                    is_split = any(call.endswith(".split") for call in _calls(source))
                    is_list = is_split and isinstance(part, ast.Name)
                    for line in lines if _calls(source) else ():
                        self._targets[line].append(ast.Starred(part) if is_list else part)
                    if _may_take_tokens(part, source):
                        names = (name.lstrip("*") for name in _target_names(part))
                        self.assigned[node.lineno] += filter(None, names)

    def _target(self, site: Sequence[Call], uses: Counter[Call]) -> ast.expr | None:
        """Find the innermost assignment that waits for a read."""
        for call in site:
            is_shared = uses[call] > 1  # it is in a helper such as read_ints(), or it calls solve()
            if not is_shared and (targets := self._targets.get(call[0])):
                on_line = sorted(other for other in uses if other[0] == call[0])
                return targets[min(on_line.index(call), len(targets) - 1)]
        return None


def _statements_and_comprehensions(tree: ast.Module) -> Iterator[ast.stmt | ast.expr]:
    kinds = ast.stmt | ast.ListComp | ast.GeneratorExp
    return (node for node in ast.walk(tree) if isinstance(node, kinds))


def _position(node: ast.stmt | ast.expr) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _pairs(target: ast.expr, value: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    """Take `n, s = int(input()), input()` for two assignments."""
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        return list(zip(target.elts, value.elts, strict=False))
    return [(target, value)]


def _names_in(node: ast.expr) -> frozenset[str]:
    return frozenset(part.id for part in ast.walk(node) if isinstance(part, ast.Name))


def _calls(node: ast.expr) -> set[str]:
    return {ast.unparse(part.func) for part in ast.walk(node) if isinstance(part, ast.Call)}


def _may_take_tokens(target: ast.expr, value: ast.expr) -> bool:
    """Rule out `i = 0` and `best = max(a)`, which may equal the next token by chance."""
    match value:
        case ast.Call(ast.Name(name), arguments):
            return name in _CONVERSIONS or not arguments
        case ast.Name():
            return isinstance(target, ast.Tuple)
    return isinstance(value, ast.Call | ast.Subscript | ast.ListComp)


def _target_names(target: ast.expr) -> list[str]:
    match target:
        case ast.Tuple(parts) | ast.List(parts):
            return [_target_names(part)[0] for part in parts] or [""]
        case ast.Starred(inner):
            return [f"*{name}" for name in _target_names(inner)]
        case ast.Subscript(inner):
            return _target_names(inner)
        case ast.Name(name) | ast.Attribute(_, name):
            return [name]
    return [""]


def _spread(target: ast.expr | None, width: int) -> list[str]:
    """Name each token of a line that is assigned to `target`. The last name takes the rest."""
    names = _target_names(target) if target else []
    return (names + names[-1:] * width)[:width]


def _names_by_value(sample: Sample, events: Sequence[Event], first_row: int) -> list[list[str]]:
    """Follow the solution through the tokens by the values that its variables take.

    This works however it reads, as long as it stores what it read unchanged.
    """
    names = [[""] * len(line.tokens) for line in sample]
    by_line = sum("read" in event for event in events) > 1
    row, column = -1 if by_line else first_row, 0
    for event in events:
        if "read" in event:
            row, column = row + by_line, 0
            continue
        taken = [(name, token) for name, tokens in event["assigned"] for token in tokens]
        values = tuple(_as_value(token) for _, token in taken)
        while not by_line and row < len(sample) and column == len(names[row]):
            row, column = row + 1, 0
        if not (taken and 0 <= row < len(sample)):
            continue
        tokens = tuple(map(_as_value, sample[row].tokens))
        if tokens[column : column + len(values)] == values:
            names[row][column : column + len(values)] = [name for name, _ in taken]
            column += len(values)
        elif values in (tokens, tokens[1:]) and names[row][-1][:1] == "*" != taken[0][0][0]:
            names[row][-len(values) :] = [name for name, _ in taken]  # _, l, r = query
    return names


def _as_value(token: str) -> str:
    """0.50 and 0.5 are one value, and so are 1 and 1.0."""
    is_decimal = re.fullmatch(r"-?[0-9]+\.[0-9]*", token)
    return str(float(token)).removesuffix(".0") if is_decimal else token
