"""Questions about one import: does anything catch its failure, and is it hidden in a call?"""

import ast
from contextlib import suppress

from bundler.pack.scan.program import Module
from bundler.pack.scan.resolver import Resolver
from bundler.program.stdlib import IMPORT_ERRORS, IMPORT_FUNCTIONS
from bundler.program.text.nodes import Import, lineage
from bundler.program.text.source import Source


def is_optional(node: ast.AST, module: Module) -> bool:
    """Recognise `try: import x / except ImportError`, where the module goes on without it."""
    return module.facts.estimated.control.survives(node, *IMPORT_ERRORS)


def imported_by_call(call: ast.Call, module: Module, names: Resolver) -> list[str] | None:
    """List what `__import__("x")` or `exec("import x")` imports; None if the name is computed."""
    function = names.dotted(module, call.func)
    match call.args:
        case [ast.Constant(str(name)), *rest] if function == "importlib.import_module":
            if not name.startswith("."):
                return [name]
            match [*rest, *(keyword.value for keyword in call.keywords)]:
                case [ast.Name("__package__" | "__name__")] if not name.startswith(".."):
                    package = module.imported_from(ast.ImportFrom(None, [], 1))
                    return [package + name]
                case [ast.Constant(str(package))] if not name.startswith(".."):
                    return [package + name]
        case [ast.Name() as name_node] if function in IMPORT_FUNCTIONS:
            return _loops_over(name_node, module)
        case [ast.Constant(str(name)), *_] if function in IMPORT_FUNCTIONS:
            listed = (each for each in ast.walk(call) if isinstance(each, ast.Constant))
            return [name, *(f"{name}.{each.value!s}" for each in list(listed)[1:])]
        case [ast.Constant(str(code)), *_] if function == "builtins.exec":
            with suppress(SyntaxError, ValueError):
                nodes = ast.walk(Source.generated(code).tree)
                found = (node for node in nodes if isinstance(node, Import))
                return [name for node in found for name in may_load(node, module)]
    return None if function in IMPORT_FUNCTIONS else []


def wanted_by(node: ast.AST, module: Module, names: Resolver) -> list[str]:
    """List the modules that a node may load, if it is an import or a call that imports."""
    if isinstance(node, Import):
        return may_load(node, module)
    called = imported_by_call(node, module, names) if isinstance(node, ast.Call) else None
    return [step for name in called or () for step in lineage(name)]


def may_load(node: Import, module: Module) -> list[str]:
    """List the modules that a statement requires, then the names that could be submodules."""
    required = module.required_by(node)
    if isinstance(node, ast.Import):
        return required
    return [*required, *(f"{required[-1]}.{alias.name}" for alias in node.names)]


def _loops_over(node: ast.Name, module: Module) -> list[str] | None:
    """Read the names in `for name in ("a", "b")`, if nothing else binds the variable."""
    use = module.scopes.use_of[node]
    writes = [each.node for each in module.scopes.uses_of(use.name, use.owner) if each.writes]
    match [module.scopes.parents[write] for write in writes]:
        case [ast.For(_, ast.List(items) | ast.Tuple(items))]:
            names = [item.value for item in items if isinstance(item, ast.Constant)]
            return list(map(str, names)) if len(names) == len(items) else None
    return None
