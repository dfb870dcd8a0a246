"""Resolve every global name, and every `module.name`, to the variable that it means."""

import ast
import builtins
from collections.abc import Iterator

from bundler.pack.link.graph import External, Graph, Part, Ref, Variable, obstacle
from bundler.pack.scan.program import Module
from bundler.program import stdlib
from bundler.program.text.nodes import Import, position, top_level
from bundler.program.text.scopes import Action, Use, mangle

# Python sets these in every module, and a flat bundle has only the solution's.
MODULE_ATTRIBUTES = frozenset(
    {"__name__", "__file__", "__package__", "__path__", "__spec__", "__loader__", "__cached__"}
    | {"__doc__", "__annotations__", "__dict__", "__class__"}
)
_ACTIONS: dict[type, Action] = {ast.Load: "read", ast.Store: "bind", ast.Del: "delete"}


def find_references(graph: Graph) -> None:
    _Linker(graph).run()


def _has_a_source(binding: Ref) -> bool:
    """A star import skips, without failing, a name that its module has not bound or has deleted."""
    if not isinstance(source := binding.source, Variable):
        return True
    uses = source.module.scopes.uses_of(source.name)
    return source.bound_at < binding.part.time and not any(use.unbinds for use in uses)


def _is_loop_variable(use: Use, module: Module) -> bool:
    """Tell whether a read stands in the body of a `for` that has just bound the same variable."""
    scopes, node = module.scopes, use.node
    for parent in () if use.scope.deferred else scopes.ancestors(node):
        if isinstance(parent, ast.For) and node in parent.body:
            targets = filter(None, map(scopes.use_of.get, ast.walk(parent.target)))
            if any(t.writes and (t.scope, t.name) == (use.owner, use.name) for t in targets):
                return True
        node = parent
    return False


def _class_has_bound(use: Use, module: Module) -> bool | None:
    """Has the class body bound this name by now? If not, it means the global. None: it depends."""
    if module.bindings.surely_bound.at(use):
        return True
    scopes = module.scopes
    own = scopes.top_statement(use.node, use.scope)
    evaluates_first = isinstance(own, ast.Assign | ast.AnnAssign | ast.FunctionDef | ast.ClassDef)
    writes = (each.node for each in scopes.uses_of(use.name, use.scope) if each.writes)
    writers = (scopes.top_statement(write, use.scope) for write in writes)
    is_early = all(evaluates_first if w is own else position(own) < position(w) for w in writers)
    return False if is_early else None


class _Linker:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.modules = graph.program.modules
        self.part_at = {part.node: part for part in graph.parts}
        self.held: dict[Variable, Module | None] = {}

    def run(self) -> None:
        for part in self.graph.parts:
            for node in part.imports:
                self.graph.bound_by[node] = list(self._bind_import(part, node))
            names = part.module.bindings.surely_bound.first_bound_by(part.node)
            if isinstance(part.node, Import):
                bindings = self.graph.bound_by[part.node]
                names |= {ref.variable.name for ref in bindings if _has_a_source(ref)}
            for name in names:
                variable = self.graph.variable(part.module, name)
                variable.bound_at = min(variable.bound_at, part.time)
        uses = [(m, use) for m in self.modules.values() for use in m.scopes.uses]
        # Reads wait for the writes, which tell what is a module; so do reads of a bare name,
        # since `lib.x = 1` elsewhere can define a name that `lib` itself only reads.
        for module, use in uses:
            if use.action != "read" and not isinstance(use.node, ast.alias):
                self._link_use(module, use)
        unknown = [(m, use) for m, use in uses if use.action == "read" and not self._read(m, use)]
        for module, use in unknown:
            if not self._read(module, use):
                self._free_name(module, use)

    def _add(self, ref: Ref) -> Ref:
        ref.variable.refs.append(ref)
        ref.part.refs.append(ref)
        if ref.source is None:
            self.graph.ref_at[ref.node] = ref
        return ref

    def _bind_import(self, part: Part, node: Import) -> Iterator[Ref]:
        module, scope = part.module, part.module.scopes.scope_of[node]
        for alias in node.names:
            for name, source in self._sources(part, node, alias):
                use = module.scopes.use_of.get(alias)
                variable = self.graph.variable(module, name, use.owner if use else None)
                ref = self._add(Ref(variable, alias, "bind", scope, part, source))
                if isinstance(source, Variable):
                    self.graph.imported.setdefault(source, []).append(ref)
                is_risky = not use and isinstance(source, External)
                if is_risky and not stdlib.is_portable(str(source), self.graph.oldest):
                    reason = (
                        f"whether this star import binds '{name}' depends on the judge's Python"
                    )
                    ref.obstacle = obstacle(module, node, reason)
                yield ref

    def _sources(
        self, part: Part, node: Import, alias: ast.alias
    ) -> Iterator[tuple[str, Variable | Module | External]]:
        """Yield each name that one item of an import statement binds, with what it gets."""
        use = part.module.scopes.use_of.get(alias)
        if isinstance(node, ast.Import):
            assert use
            target = alias.name if alias.asname else top_level(alias.name)
            package, _, last = target.rpartition(".")
            if target in self.modules and package and self._is_hidden(self.modules[package], last):
                part.rule_out_flat(node, f"'{last}' is both a submodule and a name in its package")
            yield use.name, self.modules.get(target) or External(alias.name)
            return
        origin = part.module.imported_from(node)
        for name in [alias.name] if use else self._starred(part, node, origin):
            submodule = self.modules.get(f"{origin}.{name}")
            source: Variable | Module | External = External(origin, name)
            if origin in self.modules:
                is_module = submodule and not self._is_hidden(self.modules[origin], name)
                source = self.graph.variable(self.modules[origin], name)
                source = submodule if submodule and is_module else source
            yield use.name if use else name, source

    def _is_hidden(self, package: Module, name: str) -> bool:
        """Tell whether a package binds the name of a submodule to something else."""
        meaning = self.graph.names.member(package.name, name)
        if meaning != f"{package.name}.{name}":
            return True
        uses = package.scopes.uses_of(name)
        return any(use.writes and not isinstance(use.node, ast.alias) for use in uses)

    def _starred(self, part: Part, node: ast.ImportFrom, origin: str) -> list[str]:
        if origin in self.graph.program.missing:
            return []
        if (names := self.graph.names.exports(origin)) is None:
            part.rule_out_flat(node, f"only running '{origin}' can tell what * imports from it")
            return []
        package = self.modules.get(origin)
        if package and part.node is node and self.graph.loaded_at[package] > part.time:
            part.rule_out_flat(node, f"this imports * from '{origin}' while that is half loaded")
        if package and package.is_package and not package.scopes.uses_of("__all__"):
            # The submodules that happen to be loaded are bound as well.
            mentioned = {use.name for use in part.module.scopes.uses}
            for name in sorted(mentioned - names):
                if f"{origin}.{name}" in self.modules:
                    part.rule_out_flat(node, f"this may bind the submodule '{name}'")
        return sorted(names)

    def _link_use(self, module: Module, use: Use) -> None:
        part = self.part_at[use.statement]
        if use.is_global or (use.owner, use.name) in self.graph.variables:
            variable = self.graph.variable(module, use.name, use.owner)
            self._add(Ref(variable, use.node, use.action, use.scope, part))
        if use.is_global and use.writes and use.name in MODULE_ATTRIBUTES:
            part.rule_out_flat(use.node, f"it sets {use.name}")
        if use.scope.kind == "class" and use.action == "update":
            self._read(module, use)

    def _read(self, module: Module, use: Use) -> bool:
        """Link a read. Return False if it can only be a builtin, as far as is known yet."""
        part, owner, is_unsure = self.part_at[use.statement], use.owner, False
        if owner.kind == "class" and owner is use.scope:
            has_bound = _class_has_bound(use, module)
            if not has_bound:
                owner, is_unsure = module.scopes.module, has_bound is None
        variable = self.graph.variables.get((owner, use.name))
        if not variable:
            return owner.kind != "module"
        ref = Ref(variable, use.node, "read", use.scope, part, may_be_attribute=is_unsure)
        ref.is_loop_variable = owner is use.owner and _is_loop_variable(use, module)
        self._follow_attributes(ref)
        return True

    def _follow_attributes(self, ref: Ref) -> None:
        """Link `package.module.name` as one reference to the name."""
        part, parents = ref.part, ref.part.module.scopes.parents
        while holder := self._module_in(ref.variable):
            self.graph.steps.append(ref)
            attribute = parents[ref.node]
            if not isinstance(attribute, ast.Attribute) or ref.may_be_attribute:
                part.rule_out_flat(ref.node, f"the module '{holder.name}' is used as a value")
                return
            name = mangle(attribute.attr, ref.scope.class_name)
            action = _ACTIONS[type(attribute.ctx)]
            if isinstance(parents[attribute], ast.AugAssign) and action == "bind":
                action = "update"
            ref = Ref(self.graph.variable(holder, name), attribute, action, ref.scope, part)
            if name in MODULE_ATTRIBUTES or (ref.writes and self._module_in(ref.variable)):
                part.rule_out_flat(attribute, f"it uses '{name}' of the module '{holder.name}'")
                return
        self._add(ref)

    def _module_in(self, variable: Variable) -> Module | None:
        """Return the module of ours that a variable holds, if that is all that it ever holds."""
        if variable not in self.held:
            self.held[variable] = None
            sources = (ref.source for ref in variable.writes)
            held = {self._module_in(s) if isinstance(s, Variable) else s for s in sources}
            if variable.is_global and not held:
                held = {self.modules.get(f"{variable.module.name}.{variable.name}")}
            only = held.pop() if len(held) == 1 else None
            variable.holds = self.held[variable] = only if isinstance(only, Module) else None
        return self.held[variable]

    def _free_name(self, module: Module, use: Use) -> None:
        part = self.part_at[use.statement]
        part.free_names.add(use.name)
        if use.name in MODULE_ATTRIBUTES:
            if not module.is_main or use.name in ("__doc__", "__annotations__"):
                part.rule_out_flat(use.node, f"it reads its own {use.name}")
        elif f"{module.name}.{use.name}" in self.modules:
            part.rule_out_flat(
                use.node, f"it reads the submodule '{use.name}' without importing it"
            )
        elif not hasattr(builtins, use.name) and use.name not in ("exit", "quit", "__class__"):
            for star in module.stars:
                if star not in self.modules or self.modules[star].stars:
                    part.rule_out_flat(use.node, f"'{use.name}' may come from '{star}'")
