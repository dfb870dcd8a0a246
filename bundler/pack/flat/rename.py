"""Give every variable that is kept a name in the one namespace, its own where possible."""

import ast
import builtins
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from bundler.pack.link.graph import External, Graph, NotFlat, Ref, Variable, definitions, obstacle
from bundler.pack.link.merge import is_deleted
from bundler.pack.link.shake import Kept
from bundler.program.proofs import reflection
from bundler.program.text.nodes import top_level
from bundler.program.text.scopes import Scope, mangle

_QUIET_BASES = {f"builtins.{name}" for name in ("object", "int", "str", "list", "dict", "tuple")}


@dataclass(eq=False, slots=True)
class _Symbol:
    """One global of the bundle: a variable, and all that were merged with it."""

    variable: Variable
    mentions: list[tuple[Ref, bool]] = field(default_factory=list)  # True if we write it anew
    in_solution: bool = False


def choose_names(graph: Graph, kept: Kept) -> dict[Variable, str]:
    """Map the root of each kept global to its name. Raise NotFlat if a clash has no cure."""
    namer = _Namer(graph, kept)
    symbols = namer.symbols()
    pins = {symbol: namer.pin(symbol) for symbol in dict.fromkeys(symbols.values())}
    ranked = sorted(pins, key=lambda symbol: (not pins[symbol], not symbol.in_solution))
    taken = {name for part in kept.parts for name in part.free_names}
    chosen: dict[_Symbol, str] = {}
    for symbol in ranked:
        name = symbol.variable.name
        if name not in taken and namer.fits(name, symbol):
            chosen[symbol] = name
            taken.add(name)
        elif pin := pins[symbol]:
            ref, reason = pin
            raise NotFlat(obstacle(ref.part.module, ref.node, f"'{name}' clashes, and {reason}"))
    for symbol in ranked:
        if symbol not in chosen:
            free = (name for name in _other_names(symbol) if name not in taken)
            chosen[symbol] = next(name for name in free if namer.fits(name, symbol))
            taken.add(chosen[symbol])
    return {variable: chosen[symbol] for variable, symbol in symbols.items()}


def _other_names(symbol: _Symbol) -> Iterator[str]:
    name, module = symbol.variable.name, symbol.variable.module
    lead, bare = "_" if name.startswith("_") else "", name.lstrip("_")
    prefix = module.name.rpartition(".")[2].strip("_")
    base = f"{lead}{bare}_" if module.is_main else f"{lead}{prefix}_{bare}"
    base = base if base.isidentifier() and not base.startswith("__") else "name_"
    yield base
    yield from (f"{base.rstrip('_')}_{number}" for number in count(2))


class _Namer:
    def __init__(self, graph: Graph, kept: Kept) -> None:
        self.graph, self.kept = graph, kept
        seen = reflection.mentions(node for part in kept.parts for node in ast.walk(part.node))
        self.reads_definition_names = not seen.isdisjoint(reflection.DEFINITION_NAMES)

    def symbols(self) -> dict[Variable, _Symbol]:
        found: dict[Variable, _Symbol] = {}
        imports: dict[tuple[str, str], _Symbol] = {}  # every `import sys` gives the same thing

        def mention(variable: Variable, ref: Ref, anew: bool) -> None:
            root = variable.root
            if not root.is_global or root.holds:
                return
            if root not in found:
                found[root] = _Symbol(root)
                if root.hoisted:
                    key = _value_of(root, root.hoisted), root.name
                    found[root] = imports.setdefault(key, found[root])
            found[root].mentions.append((ref, anew))
            found[root].in_solution |= variable.module.is_main

        for part in self.graph.parts:
            for ref in part.refs if part in self.kept.parts else ():
                if ref.source and ref not in self.kept.imported_names:
                    continue
                is_dotted = isinstance(ref.node, ast.Attribute)
                mention(ref.variable, ref, is_dotted or not ref.variable.is_global)
                if isinstance(ref.source, Variable) and not ref.variable.merged_into:
                    mention(ref.source, ref, True)
        return found

    def fits(self, name: str, symbol: _Symbol) -> bool:
        """Tell whether no local would hide the name in any place where it must be written."""
        is_own = name == symbol.variable.name
        scopes = {ref.scope for ref, anew in symbol.mentions if anew or not is_own}
        return not any(self._hides(scope, name) for scope in scopes)

    def _hides(self, scope: Scope, name: str) -> bool:
        if mangle(name, scope.class_name) != name:
            return True
        for each in scope.chain():
            local = self.graph.variables.get((each, name))
            is_gone = local and (local.merged_into or local.holds)
            is_visible = each.kind != "class" or each is scope or scope.kind == "type-parameters"
            is_local = name in each.bound or name in each.declared
            if each.kind != "module" and is_visible and is_local and not is_gone:
                return True
        return False

    def pin(self, symbol: _Symbol) -> tuple[Ref, str] | None:
        """Say why the symbol cannot take another name, if it cannot."""
        for ref, _ in symbol.mentions:
            is_its_own = ref.variable.root is symbol.variable.root or ref.variable.hoisted
            if is_its_own and (reason := self._pin_reason(ref)):
                return ref, reason
        variable = symbol.variable
        if hasattr(builtins, variable.name) and is_deleted(variable):
            return symbol.mentions[0][0], "deleting it uncovers the builtin"
        return None

    def _pin_reason(self, ref: Ref) -> str | None:
        node = ref.node
        if ref.may_be_attribute:
            return "here it may mean either the global or a class attribute"
        if isinstance(node, ast.alias) and isinstance(ref.source, External):
            return "a dotted import binds it" if "." in node.name and not node.asname else None
        is_definition = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
        is_alias = ref.writes and type(ref.part.module.scopes.parents[node]).__name__ == "TypeAlias"
        if is_alias or (is_definition and self.reads_definition_names):
            return "the program could read its name"
        inner = (
            each for each in ast.walk(node) if isinstance(each, ast.ClassDef) and each is not node
        )
        if is_definition and any(each.decorator_list for each in inner):
            return "a dataclass inside it would print the new name"
        if isinstance(node, ast.ClassDef) and self._shows_its_name(node, ref, 0):
            return "the name of this class shows in how it behaves"
        return None

    def _shows_its_name(self, node: ast.ClassDef, ref: Ref, depth: int) -> bool:
        """Dataclasses, enums and exceptions print their names, and `__private` is spelt with it."""
        spelt = (
            text
            for each in ast.walk(node)
            for _, text in ast.iter_fields(each)
            if isinstance(text, str)
        )
        if node.decorator_list or node.keywords or any(mangle(t, "C") != t for t in spelt):
            return True
        for base in node.bases:
            if self.graph.names.dotted(ref.part.module, base) in _QUIET_BASES:
                continue
            base_ref = self.graph.ref_at.get(base)
            writes = definitions(base_ref.variable) if base_ref else []
            if not writes or depth > 20:
                return True
            for write in writes:
                if write.node is not node and (
                    not isinstance(write.node, ast.ClassDef)
                    or self._shows_its_name(write.node, write, depth + 1)
                ):
                    return True
        return False


def _value_of(variable: Variable, source: External) -> str:
    """`import os.path` and `import os` bind the same module."""
    is_package_of_it = source.name is None and variable.name == top_level(source.module)
    return variable.name if is_package_of_it else str(source)
