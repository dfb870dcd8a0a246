"""Prove which top-level statements have no effect beyond the names and containers they fill.

The proof follows the program without running it. It knows an integer by its range, and a list
by its length and one description of all its items: enough to show that a table-filling loop
cannot fail. Whatever it cannot follow is unproved, and stays in the bundle.
"""

from math import inf

from bundler.pack.link.effects.state import State
from bundler.pack.link.effects.statements import Statements
from bundler.pack.link.effects.values import Frame, Opaque, Unproved, Value, require
from bundler.pack.link.graph import External, Graph, Part, Ref, Variable
from bundler.program import stdlib
from bundler.program.stdlib import host
from bundler.program.text.nodes import Import


def find_effects(graph: Graph) -> None:
    if not graph.parts:
        return
    state = State(graph)
    statements = Statements(state)
    for part in graph.parts:
        if part.time == graph.loaded_at[graph.program.main]:
            state.forget()  # the lazy modules follow, and they could be loaded at any time
        state.begin(part)
        part.pure, part.movable, part.calls = True, True, False
        try:
            if isinstance(part.node, Import):
                _import(part, graph.bound_by[part.node], state)
            else:
                statements.run([part.node], Frame(part.module, None, state.epoch))
        except (Unproved, RecursionError):
            _give_up(part, state)
        else:
            for origin in state.filled:
                origin.fillers.append(part)
            for ref in part.refs:  # such as the variable of a loop that is shown to run
                if ref.writes and ref.variable in state.globals:
                    ref.variable.bound_at = min(ref.variable.bound_at, part.time)
    next_call = inf
    for part in reversed(graph.parts):
        part.next_call = next_call = part.time if part.calls else next_call


def _give_up(part: Part, state: State) -> None:
    part.pure = part.movable = False
    part.calls = True
    state.forget()
    for ref in part.refs:
        if ref.writes and not ref.scope.deferred and ref.variable.is_global:
            if ref.variable.bound_at > part.time:
                state.globals.pop(ref.variable, None)
            else:
                state.lose(ref.variable, is_bound=True)


def _import(part: Part, bindings: list[Ref], state: State) -> None:
    graph = state.graph
    assert isinstance(part.node, Import)
    for name in part.module.required_by(part.node):
        require(name in graph.program.modules or host.everyday_module(name))
    require(not part.obstacles)
    for ref in bindings:
        if ref.is_starred and isinstance(ref.source, Variable) and ref.source not in state.globals:
            state.globals.pop(ref.variable, None)
        else:
            state.globals[ref.variable] = _imported_value(ref, state)
            state.note_write(ref.variable)


def _imported_value(ref: Ref, state: State) -> Value:
    source = ref.source
    if isinstance(source, Variable):
        return state.read_global(source)
    if not isinstance(source, External):
        return Opaque.PLAIN
    if not (ref.is_starred or stdlib.is_portable(str(source), state.graph.oldest)):
        require(host.lookup(str(source)) is not host.ABSENT)
        ref.part.movable = False  # it fails on some versions, so it must keep its place
    is_package_of_it = source.name is None and not ref.has_as
    return state.standard(ref.variable.name if is_package_of_it else str(source))
