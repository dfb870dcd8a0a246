"""The parts of the standard library whose behaviour the proof relies on."""

import math
import re
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import reduce

from bundler.pack.link.effects.values import (
    MAX_LENGTH,
    TRUTH,
    Closure,
    Items,
    Number,
    Object,
    Opaque,
    Standard,
    Text,
    Unproved,
    Value,
    as_int,
    is_harmless,
    is_hashable,
    is_printable,
    join,
    number,
    require,
)
from bundler.program.stdlib import host

# Declarations. Like `def` and `class` themselves, they are taken to be well formed.
DECORATORS = frozenset(
    {"abc.abstractmethod", "builtins.classmethod", "builtins.property", "builtins.staticmethod"}
    | {"contextlib.contextmanager", "dataclasses.dataclass", "enum.unique", "functools.cache"}
    | {"functools.cached_property", "functools.lru_cache", "functools.total_ordering"}
    | {"functools.wraps", "typing.final", "typing.overload", "typing.runtime_checkable"}
)
_DECLARATIONS = frozenset(
    {"builtins.classmethod", "builtins.object", "builtins.property", "builtins.staticmethod"}
    | {"collections.namedtuple", "dataclasses.field", "enum.auto", "functools.partial"}
    | {"operator.attrgetter", "operator.itemgetter"}
    | {"typing.NamedTuple", "typing.NewType", "typing.ParamSpec", "typing.TypeVar"}
)
_EMPTY_CONTAINERS = frozenset(
    {"builtins.bytearray", "builtins.frozenset", "collections.Counter", "collections.OrderedDict"}
    | {"collections.defaultdict", "collections.deque", "io.BytesIO", "io.StringIO"}
)
_GENERICS = ("dict", "frozenset", "list", "set", "tuple", "type")

MakeItems = Callable[..., Items]


def value_of(dotted: str) -> Value:
    found = host.lookup(dotted)
    require(found is not host.ABSENT)
    if dotted.startswith("math.") and isinstance(found, float):
        return constant(found)
    if dotted == "sys.maxsize":
        return Number(2**31 - 1, 2**63 - 1)
    return Text(found) if isinstance(found, str) else Standard(dotted)


def constant(value: object) -> Value:
    if isinstance(value, int) or (isinstance(value, float) and abs(value) < 1e70):
        return number(value, value, isinstance(value, int))
    if isinstance(value, str):
        return Text(value)
    return Opaque.INFINITY if value == math.inf else Opaque.ATOM


def is_type(value: Value) -> bool:
    """Tell whether a value can stand in a type expression, such as `Optional[X]` or `X | Y`."""
    if not isinstance(value, Standard):
        return isinstance(value, Object) and not value.of
    return value.dotted.startswith("typing.") or isinstance(host.lookup(value.dotted), type)


def is_generic(value: Value) -> bool:
    if not isinstance(value, Standard):
        return False
    module, _, name = value.dotted.partition(".")
    return module in ("typing", "collections") or (module == "builtins" and name in _GENERICS)


def call(
    dotted: str, arguments: Sequence[Value], keywords: Sequence[Value], make: MakeItems
) -> Value:
    require(all(map(is_harmless, [*arguments, *keywords])))
    if dotted in _DECLARATIONS:
        return Standard("typing.Any") if dotted.startswith("typing.") else Opaque.PLAIN
    require(not keywords)
    name = dotted.removeprefix("builtins.")
    match name, arguments:
        case "float", [Text("inf" | "-inf" | "+inf" | "Inf" | "INF")]:
            return Opaque.INFINITY
        case "list" | "set" | "dict" | "tuple", []:
            return make(name, None, 0, 0)
        case _, [] if dotted in _EMPTY_CONTAINERS:
            return Opaque.PLAIN
        case "collections.defaultdict", [factory]:
            require(isinstance(factory, Closure) or is_type(factory))
            return Opaque.PLAIN
        case "bytearray", [Number(low, high, True)] if 0 <= low <= high <= MAX_LENGTH:
            return Opaque.PLAIN
        case "list" | "tuple", [Items() as items]:
            return make(name, items.item, items.shortest, items.longest)
        case "len", [Items() as items] if items.kind != "iterator":
            return Number(items.shortest, items.longest)
        case "range", [_, *rest] if len(rest) < 3:
            return _range([as_int(argument) for argument in arguments], make)
        case "str" | "repr" | "bool", [scalar] if is_printable(scalar):
            return TRUTH if name == "bool" else Text()
        case "textwrap.dedent", [Text()]:
            return Text()
        case "ord", [Text(str(character))] if len(character) == 1:
            return constant(ord(character))
        case "set" | "frozenset", [Items() as items] if is_hashable(items.item):
            return Opaque.PLAIN
        case "re.compile", [Text(str(pattern))] if _is_a_pattern(pattern):
            return Opaque.PLAIN
        case "dict", [Items(item=Items("tuple", pair, 2, 2))] if is_hashable(pair):
            return Opaque.PLAIN
        case "enumerate" | "zip", [_, *_] if name == "zip" or len(arguments) == 1:
            return _tuples(name, [as_items(each, make) for each in arguments], make)
        case "sum", [Items(item=Number(is_int=True))]:
            return Number()
    require(arguments and all(isinstance(argument, Number) for argument in arguments))
    return _numeric(name, [each for each in arguments if isinstance(each, Number)])


def text_method(text: Text, name: str, arguments: Sequence[Value], make: MakeItems) -> Value:
    match name, arguments:
        case "lower" | "upper" | "strip", []:
            return Text()
        case "split", [] | [Text(" " | ",")]:
            return make("list", Text(), 0, MAX_LENGTH)
        case "format", _ if text.value is not None and all(map(is_printable, arguments)):
            plain = re.fullmatch(r"(?:[^{}]|\{\d\})*", text.value)
            require(plain and all(int(n) < len(arguments) for n in re.findall(r"\{(\d)", plain[0])))
            return Text()
    raise Unproved


def as_items(value: Value, make: MakeItems) -> Items:
    if isinstance(value, Text) and value.value is not None:
        return make("tuple", Text(), len(value.value), len(value.value))
    if not isinstance(value, Items):
        raise Unproved
    return value


def _tuples(name: str, columns: Sequence[Items], make: MakeItems) -> Items:
    longest = min(column.longest for column in columns)
    cells = [column.item or Opaque.UNKNOWN for column in columns]
    cells += [Number(0, max(longest - 1, 0))] if name == "enumerate" else []
    row = make("tuple", reduce(join, cells), len(cells), len(cells))
    return make("iterator", row, 0, longest)


def _is_a_pattern(text: str) -> bool:
    with suppress(re.error, OverflowError), warnings.catch_warnings(action="ignore"):
        return bool(re.compile(text))
    return False


def _range(bounds: Sequence[Number], make: MakeItems) -> Items:
    start, stop = bounds[:2] if len(bounds) > 1 else (Number(0, 0), bounds[0])
    step = bounds[2] if len(bounds) > 2 else Number(1, 1)
    require(step.is_never_zero and start.is_bounded and stop.is_bounded and step.is_bounded)
    if step.low > 0:
        item = Number(start.low, max(stop.high - 1, start.low))
        gaps, steps = (stop.low - start.high, stop.high - start.low), (step.high, step.low)
    else:
        item = Number(min(stop.low + 1, start.high), start.high)
        gaps, steps = (start.low - stop.high, start.high - stop.low), (-step.low, -step.high)
    shortest, longest = (max(0, -(-gap // by)) for gap, by in zip(gaps, steps, strict=True))
    require(longest <= MAX_LENGTH)
    return make("range", item, shortest, longest)


def _numeric(name: str, numbers: Sequence[Number]) -> Number:
    all_ints = all(each.is_int for each in numbers)
    match name, numbers:
        case "pow", [_, exponent, modulus] if all_ints and exponent.low >= 0 and modulus.low > 0:
            return Number(0, modulus.high - 1)
        case "min" | "max", [_, _, *_] if all_ints:
            pick = min if name == "min" else max
            return Number(pick(n.low for n in numbers), pick(n.high for n in numbers))
        case "abs", [x]:
            return Number(0, max(-x.low, x.high), x.is_int)
        case "int", [x]:
            return x if x.is_int else Number(int(x.low), int(x.high))
        case "float", [x]:
            return number(x.low, x.high, is_int=False)
        case "math.sqrt", [x] if x.low >= 0 and x.is_bounded:
            return Number(math.sqrt(x.low), math.sqrt(x.high), is_int=False)
        case "math.isqrt", [x] if all_ints and x.low >= 0 and x.is_bounded:
            return Number(math.isqrt(int(x.low)), math.isqrt(int(x.high)))
        case "math.acos" | "math.atan" | "math.log" | "math.log2" | "math.exp", [x] if (
            x.low == x.high
        ):
            with suppress(ValueError, OverflowError):
                result = getattr(math, name.removeprefix("math."))(x.low)
                error = 1e-9 * abs(result)
                return number(result - error, result + error, is_int=False)
        case "math.gcd", [_, _] if all_ints:
            return Number(0)
    raise Unproved
