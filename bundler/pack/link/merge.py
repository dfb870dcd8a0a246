"""Check that each imported name is there when it is used, and merge it with its source if safe."""

import ast
import builtins
from collections import defaultdict
from functools import cache
from math import inf

from bundler.base.reachable import reachable
from bundler.pack.link.graph import External, Graph, Part, Ref, Variable, obstacle
from bundler.pack.scan.program import Module
from bundler.program import stdlib
from bundler.program.proofs import reflection
from bundler.program.text.edits import trailing_comment
from bundler.program.text.nodes import Import, top_level


def find_inert_modules(graph: Graph) -> None:
    """Find the modules that only define things, as do all that they import: they can go first."""
    importers = defaultdict(list)
    for module in graph.parts_of:
        for imported in graph.imported_by(module):
            importers[imported].append(module)
    active = [
        module
        for module, parts in graph.parts_of.items()
        if module.is_main or not all(part.movable for part in parts)
    ]
    graph.inert = set(graph.parts_of).difference(reachable(active, importers.__getitem__))


def check_and_merge(graph: Graph) -> None:
    merger = _Merger(graph)
    for variable in graph.variables.values():
        merger.skip_overwritten_imports(variable)
    for step in graph.steps:
        merger.check_step(step)
    for part in graph.parts:
        for node in part.imports:
            merger.check_import(part, node)
    for variable in graph.variables.values():
        merger.check_uses(variable)
        merger.merge(variable)


def may_be_read_unbound(variable: Variable) -> bool:
    is_early = any(ref.earliest <= variable.bound_at for ref in variable.reads)
    return is_early or is_deleted(variable) or variable.bound_at == inf


def is_deleted(variable: Variable) -> bool:
    return any(
        ref.action == "delete" or isinstance(ref.node, ast.ExceptHandler) for ref in variable.refs
    )


class _Merger:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        modules = graph.program.modules.values()
        attributes = (node for module in modules for node in module.nodes(ast.Attribute))
        stores = (node for node in attributes if not isinstance(node.ctx, ast.Load))
        self.assigned = {node.attr for node in stores if getattr(node.value, "id", "") != "self"}
        self.steps_through = defaultdict(list)
        for step in graph.steps:
            self.steps_through[step.variable].append(step)
        # A popular variable is asked about once for each of its importers.
        self.is_deleted = cache(is_deleted)
        self.writes_of = cache(lambda variable: variable.writes)

    def skip_overwritten_imports(self, variable: Variable) -> None:
        """After `from math import *`, the solution's own `def gcd` is all that `gcd` ever is."""
        writes = variable.writes
        if len(writes) < 2 or not variable.is_global or variable in self.graph.imported:
            return
        reads = (*variable.reads, *self.steps_through[variable])
        first_read = min((ref.earliest for ref in reads), default=inf)
        sure = (ref.part.time for ref in writes if _is_plain_binding(ref))
        last = max((time for time in sure if time < first_read), default=-1)
        own = [ref for ref in variable.refs if not ref.is_starred]
        is_private = all(ref.part.module is variable.module for ref in own)
        if own and is_private and variable.module.bindings.is_always_bound(variable.name):
            last = max(last, min(ref.part.time for ref in own))  # as by `for wait in ...:`
        for ref in writes:
            if ref.source and ref.part.is_import and ref.part.time < last:
                ref.overwritten = not isinstance(ref.source, External) or ref.is_starred

    def check_step(self, step: Ref) -> None:
        """The `lib` of `lib.f` is left out of the bundle, so reading it must be sure to succeed."""
        variable, module = step.variable, step.variable.holds
        assert module
        if self.writes_of(variable):
            is_there = self._is_bound_for(step)
        else:  # a submodule, which its package gets when anything imports it
            loaded_by = (n for n in step.part.imports if module in self.graph.loads[n])
            is_there = self._is_loaded(module, step.earliest) or any(
                _comes_after(step, node) for node in loaded_by
            )
            is_there = is_there or self._is_imported_above(module, step)
        if not is_there:
            self._reject(step, f"'{module.name}' may not be imported yet")

    def _is_imported_above(self, module: Module, step: Ref) -> bool:
        """Tell whether a line above imports the module, which may be one that is loaded lazily."""
        above = (p.node for p in self.graph.parts_of[step.part.module] if p.time < step.part.time)
        loads = (self.graph.loads[node] for node in above if isinstance(node, Import))
        is_finished = self.graph.loaded_at[module] <= step.earliest
        return is_finished and any(module in loaded for loaded in loads)

    def _is_loaded(self, module: Module, time: float) -> bool:
        return module not in self.graph.lazy and self.graph.loaded_at[module] <= time

    def _is_bound_for(self, ref: Ref) -> bool:
        variable = ref.variable
        if self.is_deleted(variable):
            return False
        if variable.is_global and self._is_bound_by(variable, ref):
            return True
        module = ref.part.module
        aliases = (w.node for w in self.writes_of(variable) if w.source and w.part is ref.part)
        return any(_comes_after(ref, module.scopes.statement_of(a)) for a in aliases)

    def _is_bound_by(self, variable: Variable, reader: Ref) -> bool:
        """Tell whether a global has its value by the time of a read.

        After `import lib`, `lib.f` is there if `lib` is inert. The exception is a read at the top
        level of another inert module, which `lib` may itself be importing at that moment.
        """
        inert, module = self.graph.inert, reader.part.module
        is_whole = variable.module in inert and variable.module is not module
        is_whole &= reader.scope.deferred or module not in inert
        return variable.bound_at < (inf if is_whole else reader.earliest)

    def check_import(self, part: Part, node: Import) -> None:
        graph, scope = self.graph, part.module.scopes.scope_of[node]
        time = part.next_call if scope.deferred else part.time
        for module in graph.loads[node] if node is not part.node else ():
            if module not in graph.inert and not self._is_loaded(module, time):
                reason = f"'{module.name}' may act when it is loaded, and this import is nested"
                part.rule_out_flat(node, reason)
        modules = graph.program.modules
        for name in part.module.required_by(node):
            if name not in modules and (top_level(name) in modules or name.startswith(".")):
                part.rule_out_flat(node, f"this import of '{name}' must fail inside its package")
        for ref in graph.bound_by[node]:
            source = ref.source
            if not isinstance(source, Variable):
                continue
            if self.is_deleted(source) or not self._is_bound_by(source, ref):
                reason = f"'{source.module.name}' may not have defined '{source.name}' by now"
                if not ref.is_starred or source.module.scopes.uses_of("__all__"):
                    part.rule_out_flat(node, reason)
                elif not self._falls_to_the_same_builtin(ref, source):
                    ref.obstacle = obstacle(part.module, node, reason)

    def _falls_to_the_same_builtin(self, ref: Ref, source: Variable) -> bool:
        """Recognise a star import of `if c: input = f`. If `c` is false, both get the builtin."""
        is_only_write = len(self.writes_of(ref.variable)) == 1
        return hasattr(builtins, source.name) and is_only_write and not is_deleted(source)

    def check_uses(self, variable: Variable) -> None:
        name, module = variable.name, variable.module
        if self._is_contested(variable):
            reason = f"'{name}' is both a submodule and a name in its package"
            for ref in (*variable.reads, *self.steps_through[variable]):
                self._reject(ref, reason)
            for ref in self.graph.imported.get(variable, ()):
                ref.obstacle = obstacle(ref.part.module, ref.node, reason)
        # `lib.x` raises AttributeError where a bare `x` raises NameError, or finds a builtin.
        failure_differs = (
            not self.writes_of(variable)
            or hasattr(builtins, name)
            or not self.graph.mentions.isdisjoint(reflection.UNBOUND_NAMES)
            or "__getattr__" in module.scopes.module.bound
        )
        for ref in variable.refs:
            is_dotted = ref.reads and isinstance(ref.node, ast.Attribute)
            if is_dotted and failure_differs and not self._is_bound_for(ref):
                self._reject(ref, f"'{module.name}' may not have defined '{name}' by now")
            source = ref.source.holds if isinstance(ref.source, Variable) else ref.source
            if isinstance(source, Module) and (
                not variable.holds or variable.scope.kind == "class"
            ):
                reason = f"'{name}' holds a module, and is not only that module's name"
                ref.obstacle = obstacle(ref.part.module, ref.node, reason)

    def _is_contested(self, variable: Variable) -> bool:
        """Tell whether `pkg.x` may be the submodule or a variable, depending on which came last."""
        graph = self.graph
        submodule = graph.program.modules.get(f"{variable.module.name}.{variable.name}")
        if not submodule or not variable.is_global or variable.holds is submodule:
            return False
        is_first = self._is_loaded(submodule, variable.bound_at)
        reads = (*variable.reads, *self.steps_through[variable])
        return not (is_first and all(map(self._is_bound_for, reads)))

    def _reject(self, ref: Ref, reason: str) -> None:
        """Rule out flat over a read that may fail. Code that runs it is then not pure either."""
        ref.part.rule_out_flat(ref.node, reason)
        if not ref.scope.deferred:
            ref.part.pure = False

    def merge(self, variable: Variable) -> None:
        """Make an imported name and its source one variable, if neither is ever rebound."""
        writes = self.writes_of(variable)
        sources = {ref.source for ref in writes}
        source = sources.pop() if len(sources) == 1 else None
        if variable.scope.kind == "class" or not isinstance(source, Variable | External):
            return
        for ref in variable.refs:
            may_be_unbound = ref.reads and not self._is_bound_for(ref)
            if may_be_unbound or ref.may_be_attribute or ref.action == "declare":
                return
        if isinstance(source, External):
            if all(self._can_hoist(ref, source) for ref in writes):
                variable.hoisted = source
        elif source.name == variable.name and source.root is not variable:
            imported_at = min(ref.earliest for ref in writes)
            is_complete = source.module in self.graph.inert
            if all(
                not ref.scope.deferred
                and (
                    ref.part.time < imported_at
                    or (is_complete and ref.part.module is source.module)
                )
                for ref in self.writes_of(source)
            ):
                variable.merged_into = source

    def _can_hoist(self, ref: Ref, source: External) -> bool:
        """`from sys import stdin` must stay behind any `sys.stdin = ...`."""
        is_stable = source.name is None or (
            source.name not in self.assigned and source.module != "sys"
        )
        has_directive = "cpkit:" in trailing_comment(ref.part.module.source, ref.part.node)
        is_safe = stdlib.is_portable(str(source), self.graph.oldest)
        return ref.part.is_import and is_stable and is_safe and not has_directive


def _comes_after(ref: Ref, statement: ast.stmt) -> bool:
    return ref.part.module.bindings.surely_bound.has_run(statement, ref.node)


def _is_plain_binding(ref: Ref) -> bool:
    """Tell whether a write is sure to happen when its top-level statement runs."""
    node, parents = ref.part.node, ref.part.module.scopes.parents
    is_target = isinstance(node, ast.Assign) and (
        ref.node in node.targets or parents[ref.node] in node.targets
    )
    return ref.action == "bind" and (ref.node is node or ref.part.is_import or is_target)
