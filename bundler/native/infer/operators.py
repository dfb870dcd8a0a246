"""Operators, by their names in the module `operator`, on values of any type."""

from bundler.native.describe import describe, python_name
from bundler.native.infer import classes, numbers
from bundler.native.infer.build import (
    after,
    bind,
    builtin,
    choice,
    convert,
    dispatch,
    dispatch_all,
    fail,
    fields_of,
    holds,
    literal,
    negation,
    operation,
    tuple_of,
)
from bundler.native.infer.context import Context
from bundler.native.infer.formatting import percent_format
from bundler.native.infer.protocols import require, truth
from bundler.native.tree import Expression
from bundler.native.types import (
    BOOL,
    DICTS,
    INF,
    INT,
    NONE,
    SETS,
    Builtin,
    Class,
    Record,
    Type,
    atoms,
    has_kind,
    join,
    kind,
    known,
    shapes,
    sole,
    type_of,
)

BINARY = (
    "add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and_", "or_", "xor", "lshift",
    "rshift", "matmul",
)  # fmt: skip
UNARY = ("neg", "pos", "invert", "abs")
_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le", "eq": "eq", "ne": "ne"}
COMPARISONS = tuple(_MIRRORED)
_ORDERED = ("str", "bytes", "bytearray", "tuple", "list", "deque", *SETS)
_IN_PLACE = {
    **dict.fromkeys(("list", "deque", "bytearray"), ("mul",)),
    **dict.fromkeys(("dict", "defaultdict"), ("or_",)),
    "set": ("or_", "and_", "sub", "xor"),
    "Counter": ("or_", "and_", "sub", "add"),
}
_BUILT_IN_KINDS = {
    "Mapping": DICTS, "MutableMapping": DICTS, "Set": (*SETS, "dict_keys", "dict_items"),
    "MutableSet": ("set",),
}  # fmt: skip
_LONGEST_REPEAT = 12
_NOT_IMPLEMENTED = type_of(Builtin("NotImplemented"))


def binary(context: Context, name: str, left: Expression, right: Expression) -> Expression | None:
    """Each operand has one shape. Return None to leave it to the rows."""
    if kind(left.type) == kind(right.type) == "number" and name != "matmul":
        return numbers.arithmetic(name, left, right)
    if name == "mod" and kind(left.type) == "str":
        values = classes.plain_tuple(context, right)
        return bind([values], lambda held: percent_format(context, left, held))
    if "instance" in (kind(left.type), kind(right.type)):
        word = name.rstrip("_")
        return _by_methods(context, left, right, f"__{word}__", f"__r{word}__")
    if isinstance(first := sole(left.type), Record):
        if name == "add" and isinstance(sole(right.type), Record):
            return tuple_of(*fields_of(left), *fields_of(right))
        times = known(right.type)
        if (
            name == "mul"
            and isinstance(times, int)
            and times * len(first.fields) <= _LONGEST_REPEAT
        ):
            return tuple_of(*(each for _ in range(times) for each in fields_of(left)))
    if name == "mul" and kind(left.type) == "number":
        return context.call("operator.mul", right, left)
    return None


def in_place(context: Context, name: str, left: Expression, right: Expression) -> Expression:
    if method := classes.special_method(context, left, f"__i{name.rstrip('_')}__"):
        return context.call(method, right)
    if name == "add" and kind(left.type) in ("list", "deque", "bytearray"):
        return after([context.call(".extend", left, right)], left)
    if name in _IN_PLACE.get(kind(left.type), ()):
        return context.call(f".__i{name.rstrip('_')}__", left, right)
    return context.call(f"operator.{name}", left, right)


def _by_methods(
    context: Context,
    left: Expression,
    right: Expression,
    name: str,
    mirrored: str,
    otherwise: Expression | None = None,
) -> Expression:
    attempts = [(left, name, right), (right, mirrored, left)]
    first, second = classes.class_of(left.type), classes.class_of(right.type)
    if first and second and first in classes.lineage(second.base):
        is_overridden = classes.member(context, first, mirrored) != classes.member(
            context, second, mirrored
        )
        if is_overridden or name.strip("_") in COMPARISONS:
            attempts.reverse()  # a subclass is asked first

    def attempt(index: int) -> Expression:
        if index == len(attempts):
            if not otherwise and any(map(classes.is_from_library, (first, second))):
                both = f"{describe(left.type)} and {describe(right.type)}"
                reason = f"`{name}` is not supported for {both}"
                raise context.refusal(reason, "convert them to lists or numbers", left, right)
            return otherwise or fail("TypeError")
        owner, method_name, other = attempts[index]
        if not (method := classes.special_method(context, owner, method_name)):
            return attempt(index + 1)
        result = context.call(method, other)
        if not result.type >= _NOT_IMPLEMENTED:
            return result
        return dispatch(
            result,
            lambda one: after([one], attempt(index + 1)) if one.type == _NOT_IMPLEMENTED else one,
        )

    return attempt(0)


def compare(context: Context, name: str, left: Expression, right: Expression) -> Expression:
    is_simple = not any(map(classes.class_of, [*shapes(left.type), *shapes(right.type)]))
    if name in ("eq", "ne") and is_simple and len(shapes(left.type)) * len(shapes(right.type)) > 4:
        return _by_runtime(context, name, left, right)
    return dispatch_all([left, right], lambda a, b: _compare(context, name, a, b))


def _compare(context: Context, name: str, left: Expression, right: Expression) -> Expression:
    kinds, asks_equal = {kind(left.type), kind(right.type)}, name in ("eq", "ne")
    context.check_is_code(left)
    context.check_is_code(right)
    if kinds == {"number"}:
        return numbers.comparison(name, left, right)
    if "instance" in kinds:
        return _compare_instances(context, name, left, right)
    if kinds == {"str"} and asks_equal and None not in (known(left.type), known(right.type)):
        return literal((known(left.type) == known(right.type)) == (name == "eq"))
    if asks_equal and kinds <= {"None", "function", "class"}:
        same = identical(context, left, right)
        return same if name == "eq" else negation(same)
    if len(kinds) == 1 and (asks_equal or kinds <= set(_ORDERED)) and "Counter" not in kinds:
        return _by_runtime(context, name, left, right)
    is_kin = any(kinds <= {*group} for group in (DICTS, SETS, ("bytes", "bytearray")))
    if is_kin or any(each.startswith("dict_") for each in kinds):
        if not asks_equal:
            raise context.refusal(
                "these two cannot be ordered", "make both of them sets", left, right
            )
        same = context.call("cpkit.kin_equal", left, right)
        return same if name == "eq" else negation(same)
    return literal(name == "ne") if asks_equal else fail("TypeError")


def _by_runtime(context: Context, name: str, left: Expression, right: Expression) -> Expression:
    common = atoms(join(left.type, right.type))
    hooks = require(context, common, "equal" if name in ("eq", "ne") else "order")
    templates = {"gt": "$1 < $0", "le": "at_most($0, $1)", "ge": "at_most($1, $0)"}
    template = templates.get(name) or f"$0 {numbers.SYMBOLS[name]} $1"
    return operation(template, BOOL, convert(left, common), convert(right, common), hooks=hooks)


def _compare_instances(
    context: Context, name: str, left: Expression, right: Expression
) -> Expression:
    if name == "ne" and not any(
        classes.special_method(context, v, "__ne__") for v in (left, right)
    ):
        return negation(truth(context, _compare_instances(context, "eq", left, right)))
    otherwise = None
    if name in ("eq", "ne"):
        same = identical(context, left, right)
        otherwise = same if name == "eq" else negation(same)
    return _by_methods(context, left, right, f"__{name}__", f"__{_MIRRORED[name]}__", otherwise)


def identical(context: Context, left: Expression, right: Expression) -> Expression:
    if NONE in (left.type, right.type):
        return holds(right if left.type == NONE else left, NONE)
    return dispatch_all([left, right], lambda a, b: _identical(context, a, b))


def _identical(context: Context, left: Expression, right: Expression) -> Expression:
    name, first, second = kind(left.type), sole(left.type), sole(right.type)
    if name != kind(right.type) or classes.class_of(left.type) != classes.class_of(right.type):
        return literal(False)
    if name == "None" or isinstance(first, Builtin | Class) or isinstance(second, Builtin | Class):
        return literal(first == second)
    if name in ("instance", "list", "deque", "bytearray", "set", *DICTS):
        join(left.type, right.type)
        return operation(
            "$0.p == $1.p" if name == "instance" else "$0.p.p == $1.p.p",
            BOOL,
            left,
            right,
            flags="safe",
        )
    if BOOL in (atoms(left.type), atoms(right.type)):
        return choice(
            is_of_type(context, right if atoms(left.type) == BOOL else left, builtin("bool").type),
            lambda: numbers.comparison("eq", left, right),
            lambda: literal(False),
        )
    if INF in (left.type, right.type) or atoms(left.type) == atoms(right.type) == INT:
        return numbers.comparison("eq", left, right)  # PyPy tells numbers apart by value
    reason = f"`is` on {describe(left.type)} depends on how Python stores it"
    raise context.refusal(reason, "use `==`", left, right)


def is_of_type(
    context: Context, value: Expression, wanted: Type, exactly: bool = False
) -> Expression:
    """`isinstance`, for a value of one shape and one class."""
    target = sole(wanted)
    if isinstance(target, Class):
        owner = classes.class_of(value.type)
        if target.home.module.is_library and (kinds := _BUILT_IN_KINDS.get(target.node.name)):
            is_built_in = kind(value.type) in kinds or classes.stands_for(context, value, kinds[0])
            if is_built_in and not exactly:
                return literal(True)
        return literal(owner == target if exactly else target in classes.lineage(owner))
    names = {
        "collections.deque": "deque",
        "collections.Counter": "Counter",
        "collections.defaultdict": "defaultdict",
    }
    name = names.get(target.path, target.path) if isinstance(target, Builtin) else ""
    if name in ("int", "float", "bool"):
        return (
            _is_number_of(context, value, name, exactly)
            if has_kind(value.type, "number")
            else literal(False)
        )
    if name not in (*_ORDERED, *DICTS, "range"):
        reason = f"it cannot be told whether a value is of the type {describe(wanted)}"
        raise context.refusal(reason, "test for a concrete type, such as `list`")
    if classes.stands_for(context, value, name):
        return literal(not exactly or name == "deque")
    return literal(kind(value.type) in (DICTS if name == "dict" and not exactly else (name,)))


def _is_number_of(context: Context, value: Expression, name: str, exactly: bool) -> Expression:
    present = {python_name(type_of(each)) for each in atoms(value.type)}
    passing = {name} if exactly or name != "int" else {"int", "bool"}
    if present <= passing or not present & passing:
        return literal(present <= passing)
    context.solver.shows_bools |= "bool" in present
    tagged = convert(value, numbers.TAGGED)
    tests = {"float": "$0.is_float()", "bool": "$0.is_bool()", "int": "!$0.is_float()"}
    return operation(
        "$0.is_int()" if passing == {"int"} else tests[name], BOOL, tagged, flags="safe"
    )
