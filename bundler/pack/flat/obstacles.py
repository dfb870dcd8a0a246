"""Things in the code that is kept which would notice that the modules have become one."""

import ast
from collections.abc import Iterable, Iterator

from bundler.base.diagnostics import Diagnostic
from bundler.pack.link.graph import Graph, Part, Ref, definitions, obstacle
from bundler.pack.link.shake import Kept
from bundler.pack.scan.imports import imported_by_call
from bundler.pack.scan.namespaces import namespace_access
from bundler.pack.scan.program import Module
from bundler.program import stdlib
from bundler.program.proofs import reflection
from bundler.program.text.nodes import lineage, top_level

_MAKE_CLASSES = ("namedtuple", "NamedTuple", "make_dataclass", "type", "TypedDict")
_HOLD_CLASSES = reflection.ANCESTRY | reflection.SUBCLASSES | {".__annotations__"}
_SHOWS_ITS_ARGUMENT = ("print", "str", "repr", "format", "ascii")


def find_obstacles(graph: Graph, kept: Kept) -> Iterator[Diagnostic]:
    parts = [part for part in graph.parts if part in kept.parts]
    statements = {part.node for part in parts}
    for module in graph.parts_of:
        for node, what in namespace_access(module, graph.names):
            if module.scopes.top_statement(node) in statements:
                yield obstacle(module, node, f"it uses {what}, which reaches variables by name")
    library = [node for part in parts if not part.module.is_main for node in ast.walk(part.node)]
    library_has_classes = any(isinstance(node, ast.ClassDef) for node in library) or any(
        word.lstrip(".") in _MAKE_CLASSES for word in reflection.mentions(library)
    )
    loaded: set[str] = set()
    for part in parts:
        yield from part.obstacles
        for ref in part.refs:
            if ref.obstacle and ref in kept.imported_names:
                yield ref.obstacle
            if isinstance(ref.node, ast.Attribute) and (reason := _needs_a_dot(ref)):
                yield obstacle(part.module, ref.node, reason)
        loaded |= _submodules_loaded_by([part.node])
        loaded_here = loaded | _submodules_loaded_by(part.imports)
        for each in ast.walk(part.node):
            reason = _reason(each, part, graph, library_has_classes)
            if reason := reason or _standard_module_use(each, part.module, graph, loaded_here):
                yield obstacle(part.module, each, reason)


def _needs_a_dot(ref: Ref) -> str | None:
    """Find the places where a bare name does not mean what `lib.name` does."""
    parent = ref.part.module.scopes.parents[ref.node]
    if isinstance(parent, ast.MatchValue | ast.MatchMapping):
        return "without its module's name, this pattern would capture instead of compare"
    if ref.writes and (isinstance(parent, ast.AnnAssign) or ref.scope.kind == "comprehension"):
        return "a bare name here would not set the module's variable"
    return None


def _reason(node: ast.AST, part: Part, graph: Graph, library_has_classes: bool) -> str | None:
    module = part.module
    match node:
        case ast.FunctionDef("__del__"):
            return "the order in which finalisers run depends on the modules"
        case ast.FunctionDef("__getattr__" | "__dir__" as hook) if node is part.node:
            return f"the module defines {hook}"
        case ast.Attribute(_, "__module__") | ast.Constant("__module__") | ast.Name("__module__"):
            return "it reads __module__"
        case ast.Attribute(owner, _, ast.Store() | ast.Del()):
            if graph.names.dotted(module, owner) == "builtins":
                return "it changes the builtins"
        case ast.AnnAssign(_, ast.Constant(str(text))) if _names_a_field_marker(text, module):
            return "`dataclass` looks this quoted annotation up in its module"
        case ast.Call():
            for name in imported_by_call(node, module, graph.names) or ():
                if top_level(name) in graph.program.modules:
                    return f"it imports '{name}' through a call"
    if library_has_classes and _may_show_a_class(node, module, graph):
        return "from here a class could reach the output, and its text includes its module's name"
    return None


def _standard_module_use(
    node: ast.AST, module: Module, graph: Graph, loaded: set[str]
) -> str | None:
    """Find a use of a standard module that moving or dropping an import of it would change."""
    path = graph.names.dotted(module, node) or ""
    if isinstance(node, ast.Call):
        path = (imported_by_call(node, module, graph.names) or [""])[0]
    if not path or top_level(path) in graph.program.modules:
        return None
    match module.scopes.parents[node]:
        case ast.Attribute(attr=name) | ast.Call(
            ast.Name("getattr" | "hasattr"), [_, ast.Constant(str(name)), *_]
        ) if name not in ("__dict__", "__setattr__"):
            member = f"{path}.{name}"
            if stdlib.is_submodule(member) and member not in loaded:
                return f"it uses {member}, which only some other import can have loaded"
            return None
        case ast.Expr() | ast.Call(ast.Name("dir" | "getattr" | "hasattr")):
            return None
    if path not in stdlib.EVERYDAY and path != "os.path":
        return None
    return f"the module '{path}' is used as a value, and so may be changed"


def _submodules_loaded_by(statements: Iterable[ast.stmt]) -> set[str]:
    """`import collections.abc` stays in a bundle; `from collections.abc import X` may not."""
    aliases = (a for node in statements if isinstance(node, ast.Import) for a in node.names)
    return {name for alias in aliases for name in lineage(alias.name)}


def _names_a_field_marker(annotation: str, module: Module) -> bool:
    markers = {marker.rpartition(".")[2] for marker in reflection.FIELD_MARKERS}
    markers |= {a.asname for a in module.nodes(ast.alias) if a.asname and a.name in markers}
    return any(marker in annotation for marker in markers)


def _may_show_a_class(node: ast.AST, module: Module, graph: Graph) -> bool:
    match node:
        case ast.Call(function, [_], []) if graph.names.dotted(module, function) == "builtins.type":
            return not _is_only_used(node, module)
        case ast.Attribute(_, "__class__", ast.Load()):
            return not _is_only_used(node, module)
        case ast.Attribute(_, name) if f".{name}" in _HOLD_CLASSES:
            return True
        case ast.Name("cls"):
            return _is_shown(node, module)
        case ast.Call(ast.Name("map"), [ast.Name("type"), *_]):
            return True
        case ast.Name() | ast.Attribute() if (ref := graph.ref_at.get(node)) and ref.reads:
            if _is_shown(node, module):
                found = definitions(ref.variable)
                return any(_makes_a_class(w) and not w.part.module.is_main for w in found)
    return False


def _makes_a_class(write: Ref) -> bool:
    match write.part.module.scopes.parents[write.node]:
        case ast.Assign(_, ast.Call(ast.Name(maker) | ast.Attribute(_, maker))):
            return maker in _MAKE_CLASSES
    return isinstance(write.node, ast.ClassDef)


def _is_only_used(node: ast.AST, module: Module) -> bool:
    """Tell whether a class is just called, compared, looked into or handed to `copy`."""
    scopes = module.scopes
    match scopes.parents[node]:
        case ast.Call(ast.Name("isinstance" | "issubclass" | "super")):
            return True
        case ast.Call(ast.Attribute(_, "__new__")):
            return True
        case ast.Call(function):
            return function is node
        case ast.Assign([ast.Name() as target]) if not isinstance(node, ast.Name):
            use = scopes.use_of[target]
            reads = (u for u in scopes.uses_of(use.name, use.owner) if u.action == "read")
            return use.owner.kind == "function" and all(
                _is_only_used(u.node, module) for u in reads
            )
        case ast.Compare() | ast.Attribute() | ast.ClassDef():
            return True
    return getattr(scopes.scope_of[node].node, "name", "") in ("__reduce__", "__reduce_ex__")


def _is_shown(node: ast.AST, module: Module) -> bool:
    for parent in module.scopes.ancestors(node):
        match parent:
            case ast.Call(ast.Name(name), arguments) if name in _SHOWS_ITS_ARGUMENT:
                return node in arguments
            case ast.Call(ast.Attribute(_, "format"), arguments):
                return node in arguments
            case ast.FormattedValue() | ast.BinOp(_, ast.Mod()):
                return True
            case ast.For() | ast.comprehension() | ast.Assign():
                return not isinstance(node, ast.Name | ast.Attribute)  # it got away in a container
            case ast.Tuple() | ast.List() | ast.Set() | ast.Dict():
                node = parent
            case _:
                break
    return False
