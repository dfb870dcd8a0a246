"""What a class may derive from. One that cannot be translated is refused only if it is used."""

import ast

from bundler.native.infer.attributes import standard_name
from bundler.native.infer.build import builtin
from bundler.native.infer.context import Context
from bundler.native.library.host import exceptions_under
from bundler.native.normalise.declarations import is_fixed
from bundler.native.refusal import Refusal
from bundler.native.tree import Expression
from bundler.native.types import Builtin, Class, sole

_DESCRIPTORS = ("staticmethod", "classmethod", "property")
_HARMLESS_BASES = ("object", "typing.Generic", "abc.ABC")
_UNSUPPORTED_METHODS = (
    "__new__", "__del__", "__getattr__", "__getattribute__", "__setattr__", "__delattr__",
    "__init_subclass__", "__set__", "__set_name__", "__index__", "__class_getitem__",
)  # fmt: skip


def base_of(context: Context, node: ast.ClassDef) -> Class | Builtin | None:
    for method in context.copy.module.scope_opened_by[node].bound & {*_UNSUPPORTED_METHODS}:
        raise context.refusal(f"`{method}` is not supported", "call an ordinary method instead")
    types = [context.value(each).type for each in node.bases]
    real = [each for each in types if each not in [builtin(b).type for b in _HARMLESS_BASES]]
    if node.keywords or len(real) > 1:
        reason = f"{node.name} has several bases or a metaclass"
        raise context.refusal(reason, "keep one base, and copy in the methods of the others")
    if not real:
        return None
    if real[0] == builtin("dict").type:
        real = [standard_name(context, "collections.Dict").type]
    match base := sole(real[0]) if len(real[0]) == 1 else None:
        case Class():
            return base
        case Builtin(path) if exceptions_under(path):
            return base
        case Builtin("int"):
            fix = "use plain ints: in C++ no input can make the keys of a dict collide"
        case _:
            fix = "keep what it derives from in an attribute"
    raise context.refusal(f"{node.name} cannot derive from `{ast.unparse(node.bases[0])}`", fix)


def only_defines(node: ast.ClassDef) -> bool:
    """Tell a class statement that does nothing but make the class."""
    is_plain = all(
        isinstance(each, ast.Pass | ast.FunctionDef)
        or (isinstance(each, ast.Assign | ast.Expr) and is_fixed(each.value))
        for each in node.body
    )
    decorators = [each for part in ast.walk(node) for each in getattr(part, "decorator_list", ())]
    are_harmless = all(getattr(each, "id", "") in _DESCRIPTORS for each in decorators)
    has_hook = any(getattr(each, "name", "") == "__init_subclass__" for each in node.body)
    return is_plain and are_harmless and not node.keywords and not has_hook


def refused_when_used(context: Context, node: ast.ClassDef, refusal: Refusal) -> Expression:
    path = f"{node.name} of line {node.lineno}"
    context.solver.refused_classes[path] = refusal
    return builtin(path)
