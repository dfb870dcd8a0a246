"""What a program may ask about the Python and the machine on which it runs."""

import ast
import operator

from bundler.native.infer.build import builtin, fields_of, literal
from bundler.native.infer.context import Context
from bundler.native.tree import Expression
from bundler.native.types import Record, known, sole

_OLDEST, _NEWEST = (3, 6, 0), (3, 99, 0)  # a test must come out alike for every judge's version
_SET_BY_JUDGES = (
    "JUDGE",
    "ATCODER",
    "CODEFORCES",
    "CODECHEF",
    "USER",
    "HOME",
    "PATH",
    "LANG",
    "PWD",
)


def is_own_variable(name: Expression) -> bool:
    """Tell a variable of the environment that only the author's machine is expected to set."""
    text = known(name.type)
    return isinstance(text, str) and not any(word in text.upper() for word in _SET_BY_JUDGES)


def is_version(value: Expression) -> bool:
    return value.type == builtin("sys.version_info").type


def compare_version(context: Context, name: str, other: Expression) -> Expression:
    if len(other.type) == 1 and isinstance(sole(other.type), Record):
        wanted = tuple(known(field.type) for field in fields_of(other))
        if all(isinstance(part, int) for part in wanted):
            is_between = _OLDEST < wanted < _NEWEST
            if not is_between:
                return literal(getattr(operator, name)((*_OLDEST, "final"), wanted[:3]))
    raise _depends_on_the_judge(context)


def environment_item(context: Context, whole: Expression, key: Expression) -> Expression | None:
    if is_version(whole):
        if known(key.type) != 0:
            raise _depends_on_the_judge(context)
        return literal(3)
    is_environ = whole.type == builtin("os.environ").type
    return context.call("os.environ.item", key) if is_environ else None


def environment_has(context: Context, whole: Expression, item: Expression) -> Expression | None:
    if whole.type == builtin("sys.version").type:
        if known(item.type) != "PyPy":
            raise _depends_on_the_judge(context)
        return literal(True)
    is_environ = whole.type == builtin("os.environ").type
    return context.call("os.environ.has", item) if is_environ else None


def recursion_limit(context: Context) -> Expression:
    """The C++ has no limit, so the value may serve only to set the next one."""
    calls = (each for each in context.scopes.ancestors(context.node) if isinstance(each, ast.Call))
    for call in calls:
        if ast.unparse(call.func).endswith("setrecursionlimit"):
            return literal(1000)
        if ast.unparse(call.func) not in ("max", "min"):
            break
    raise context.refusal("the C++ has no recursion limit to look at", "remove this call")


def _depends_on_the_judge(context: Context) -> Exception:
    reason = "this depends on the judge's version of Python"
    return context.refusal(reason, "remove the test, and keep the code for one version")
