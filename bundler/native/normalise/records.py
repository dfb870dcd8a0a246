"""Data classes, named tuples and `total_ordering`, as classes with their methods written out."""

import ast
import keyword
from collections.abc import Iterator
from typing import NamedTuple

from bundler.native.normalise.declarations import is_fixed
from bundler.native.normalise.edits import Edits, intrinsic
from bundler.native.refusal import Refusal

_SYMBOLS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_OPPOSITE = {"lt": "ge", "le": "gt", "gt": "le", "ge": "lt"}
_OPTIONS = {"eq": True, "order": False, "frozen": False, "slots": False, "unsafe_hash": False}


class _Field(NamedTuple):
    name: str
    default: ast.expr | None = None
    factory: ast.expr | None = None
    is_compared: bool = True


def write_out(edits: Edits) -> None:
    means = edits.names.means
    for node in edits.tree.nodes(ast.ClassDef):
        if [means(base) for base in node.bases] == ["typing.NamedTuple"]:
            _named_tuple(edits, node, node.name, list(_fields(edits, node)))
        for decorator in node.decorator_list[::-1]:
            path = means(decorator.func if isinstance(decorator, ast.Call) else decorator)
            if path == "dataclasses.dataclass":
                _data_class(edits, node, decorator)
            elif path == "functools.total_ordering":
                _total_ordering(edits, node)
            else:
                break
            node.decorator_list.remove(decorator)
    for call in edits.names.calls("collections.namedtuple"):
        _named_tuple_call(edits, call)


def _fields(edits: Edits, node: ast.ClassDef) -> Iterator[_Field]:
    """Take the fields out of a class's body."""
    for statement in node.body:
        if not (isinstance(statement, ast.AnnAssign) and isinstance(statement.target, ast.Name)):
            continue
        annotation = ast.unparse(statement.annotation)
        if "InitVar" in annotation or "KW_ONLY" in annotation:
            raise Refusal("this kind of field is not supported", "write `__init__`", statement)
        if "ClassVar" in annotation:
            continue
        name, value = statement.target.id, statement.value
        field = _Field(name, value)
        if isinstance(value, ast.Call) and edits.names.means(value.func) == "dataclasses.field":
            options = {each.arg: each.value for each in value.keywords}
            compare = options.pop("compare", ast.Constant(True))
            default, factory = options.pop("default", None), options.pop("default_factory", None)
            if options or not isinstance(compare, ast.Constant):
                reason = "`field` is supported only with `default`, `default_factory` and `compare`"
                raise Refusal(reason, "leave out the other options", statement)
            field = _Field(name, default, factory, bool(compare.value))
        if field.default and is_fixed(field.default) and not node.bases:
            edits.replace(statement, ast.Assign([ast.Name(name, ast.Store())], field.default))
            field = field._replace(default=ast.parse(ast.unparse(field.default), mode="eval").body)
        else:
            edits.remove(statement)
        yield field


def _data_class(edits: Edits, node: ast.ClassDef, decorator: ast.expr) -> None:
    options: dict[str, object] = {**_OPTIONS}
    for each in decorator.keywords if isinstance(decorator, ast.Call) else ():
        if not each.arg or each.arg not in options or not isinstance(each.value, ast.Constant):
            raise Refusal(f"this `{each.arg}=` is not supported", "leave it out", decorator)
        options[each.arg] = each.value.value
    if node.bases:
        reason = "a data class with a base is not supported"
        raise Refusal(reason, "list all its fields in the class itself", node)
    fields = list(_fields(edits, node))
    steps = [
        f"self.{name} = {name}_factory() if {name} is ... else {name}"
        if factory
        else f"self.{name} = {name}"
        for name, _, factory, _ in fields
    ]
    steps += ["self.__post_init__()"] * _defines(node, "__post_init__")
    _add_constructor(edits, node, fields, steps)
    _add_repr(edits, node, fields)
    mine, theirs = (
        f"({''.join(f'{owner}.{each.name}, ' for each in fields if each.is_compared)})"
        for owner in ("self", "other")
    )
    symbols = ({"eq": "=="} if options["eq"] else {}) | (_SYMBOLS if options["order"] else {})
    for name, symbol in symbols.items():
        outcome = f"{mine} {symbol} {theirs} if type(other) is type(self) else NotImplemented"
        _add(edits, node, f"def __{name}__(self, other): return {outcome}")
    if options["unsafe_hash"] or (options["eq"] and options["frozen"]):
        _add(edits, node, f"def __hash__(self): return hash({mine})")
    if options["frozen"]:
        _add(edits, node, "def _is_frozen(self): pass")


def _named_tuple_call(edits: Edits, call: ast.Call) -> None:
    statement = edits.tree.parents[call]
    try:
        title, names = map(ast.literal_eval, call.args)
        names = names.replace(",", " ").split() if isinstance(names, str) else list(names)
        is_valid = all(n.isidentifier() and not keyword.iskeyword(n) for n in [title, *names])
    except (ValueError, TypeError, AttributeError):
        is_valid = False
    match statement:
        case ast.Assign([ast.Name(name)]) if is_valid and not call.keywords:
            node = ast.copy_location(ast.parse(f"class {name}: pass").body[0], statement)
            assert isinstance(node, ast.ClassDef)
            _named_tuple(edits, node, title, list(map(_Field, names)))
            return edits.replace(statement, node)
    fix = 'write `Point = namedtuple("Point", "x y")`, or a `NamedTuple` class'
    raise Refusal("this form of `namedtuple` is not supported", fix, call)


def _named_tuple(edits: Edits, node: ast.ClassDef, title: str, fields: list[_Field]) -> None:
    names = [each.name for each in fields]
    if len(set(names)) < len(names) or any(name[0] == "_" or name == "self" for name in names):
        raise Refusal("a field of this tuple has a name that is taken", "rename it", node)
    node.bases = [intrinsic("collections.TupleWithNames")]
    _add_constructor(edits, node, fields, [f"self._values = ({''.join(f'{n}, ' for n in names)})"])
    _add_repr(edits, node, fields, title)
    for index, name in enumerate(names):
        _add(edits, node, f"@property\ndef {name}(self): return self._values[{index}]")
    parameters = ", ".join(f"{name}=..." for name in names)
    values = ", ".join(f"self.{name} if {name} is ... else {name}" for name in names)
    _add(edits, node, f"def _replace(self, {parameters}): return self.__class__({values})")


def _total_ordering(edits: Edits, node: ast.ClassDef) -> None:
    given = next((name for name in _SYMBOLS if _defines(node, f"__{name}__")), None)
    if not given or node.bases:
        reason = "`total_ordering` is supported only for a class with its own order and no base"
        raise Refusal(reason, "define the four comparisons yourself", node)
    for name in _SYMBOLS:
        outcome = "outcome" if name[0] == given[0] else "not outcome"
        if name != _OPPOSITE[given]:
            outcome += " or self == other" if name[1] == "e" else " and self != other"
        text = f"""def __{name}__(self, other):
            outcome = self.__{given}__(other)
            return outcome if outcome is NotImplemented else {outcome}"""
        _add(edits, node, text)


def _add_constructor(
    edits: Edits, node: ast.ClassDef, fields: list[_Field], steps: list[str]
) -> None:
    """A factory is kept as the default of a parameter that no caller gives."""
    factories = {f"{each.name}_factory": each.factory for each in fields if each.factory}
    parameters = ", ".join(["self", *(each.name for each in fields)])
    if method := _add(edits, node, f"def __init__({parameters}): {'; '.join(steps) or 'pass'}"):
        defaults = (ast.Constant(...) if each.factory else each.default for each in fields)
        method.args.defaults = list(filter(None, defaults))
        method.args.kwonlyargs = [ast.arg(name) for name in factories]
        method.args.kw_defaults = [*factories.values()]


def _add_repr(edits: Edits, node: ast.ClassDef, fields: list[_Field], title: str = "") -> None:
    """A data class that is defined inside something shows its whole path, so it gets none."""
    if title or edits.tree.scopes.scope_of[node].kind == "module":
        shown = ", ".join(f"{each.name}={{self.{each.name}!r}}" for each in fields)
        name = title if title not in ("", node.name) else "{self.__class__.__name__}"
        _add(edits, node, f'def __repr__(self): return f"{name}({shown})"')


def _defines(node: ast.ClassDef, name: str) -> bool:
    targets = (target for each in node.body for target in getattr(each, "targets", [each]))
    return any(name in (getattr(each, "name", ""), getattr(each, "id", "")) for each in targets)


def _add(edits: Edits, node: ast.ClassDef, text: str) -> ast.FunctionDef | None:
    """Add a method, unless the class has its own."""
    method = ast.parse(text).body[0]
    assert isinstance(method, ast.FunctionDef)
    if _defines(node, method.name):
        return None
    for part in ast.walk(method):
        if hasattr(part, "lineno"):
            ast.copy_location(part, node)
        match part:  # the program may have its own `type`, or a field of that name
            case ast.Call(ast.Name("type" | "hash" as name) as used):
                edits.replace(used, intrinsic(name))
            case ast.FunctionDef(decorator_list=[used]):
                edits.replace(used, intrinsic("property"))
    method.col_offset += len(node.body)  # functions are told apart by their places
    edits.append(node.body, method)
    return method
