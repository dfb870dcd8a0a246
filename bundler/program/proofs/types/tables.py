"""The parts of the standard library whose results the analysis knows."""

from bundler.program.proofs.types.model import BOOL, FLOAT, INT, NONE, STR, Atom, Kind
from bundler.program.text.nodes import lineage


def _paths(**names_by_module: str) -> frozenset[str]:
    return frozenset(
        f"{module}.{name}" for module, names in names_by_module.items() for name in names.split()
    )


def _giving(atom: Atom, **names_by_module: str) -> dict[str, Atom]:
    return dict.fromkeys(_paths(**names_by_module), atom)


CONSTANTS = _giving(FLOAT, math="e inf pi") | _giving(INT, sys="maxsize")
# Whatever they are given. They keep no argument, and change none.
ALWAYS = {
    **_giving(INT, builtins="int len ord"),
    **_giving(BOOL, builtins="all any bool"),
    **_giving(FLOAT, builtins="float", math="log log2 sqrt"),
    **_giving(STR, builtins="bin chr input", sys="stdin.read stdin.readline"),
    **_giving(NONE, builtins="print"),
}
# The same, unless an argument is of an unknown class.
OF_ATOMS = _giving(
    INT,
    bisect="bisect bisect_left bisect_right",
    math="ceil comb factorial floor gcd isqrt lcm",
    random="getrandbits randint randrange",
)
ORDERING = _paths(builtins="max min sorted")
# Each has its rule in `calls`, under the last part of its path.
_WITH_RULES = _paths(
    bisect="insort",
    builtins="abs dict divmod enumerate iter list map next pow range repr reversed set str sum"
    " tuple zip",
    collections="Counter defaultdict deque",
    heapq="heapify heappop heappush heappushpop heapreplace",
    itertools="accumulate combinations permutations product",
)
_FUNCTIONS = {*ALWAYS, *OF_ATOMS, *ORDERING, *_WITH_RULES}
# With the modules that lead to them.
KNOWN_PATHS = frozenset(step for path in (*_FUNCTIONS, *CONSTANTS) for step in lineage(path))
# They change something, reach a stream that may be the program's own, or raise StopIteration.
_ACTIVE = _paths(
    bisect="insort",
    builtins="input next print",
    heapq="heapify heappop heappush heappushpop heapreplace",
    random="getrandbits randint randrange",
    sys="stdin stdin.read stdin.readline",
)
INERT_PATHS = KNOWN_PATHS - _ACTIVE
KINDS: dict[str, Kind] = {"deque": "deque", "list": "list", "set": "set", "tuple": "tuple"}

SPLITS = ("split", "splitlines")
STR_METHODS = {
    **dict.fromkeys(("count", "find", "index", "rfind"), INT),
    **dict.fromkeys(("endswith", "isalpha", "isdigit", "islower", "isupper", "startswith"), BOOL),
    **dict.fromkeys(("format", "join", "lower", "lstrip", "rstrip", "strip", "swapcase"), STR),
    **dict.fromkeys(("replace", "upper", "zfill"), STR),
}
INT_METHODS = ("bit_count", "bit_length")
BOX_METHODS = frozenset(
    """
    add append appendleft clear copy count discard extend extendleft get index insert items
    keys pop popleft remove reverse rotate setdefault sort update values
    """.split()  # noqa: SIM905
)
