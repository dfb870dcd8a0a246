"""What a call gives, and where its arguments go. Any call that is not listed lets them escape."""

import ast
from collections.abc import Mapping, Sequence

from bundler.program.proofs.types import tables
from bundler.program.proofs.types.model import (
    FLOAT,
    INT,
    INTEGERS,
    NONE,
    NUMBERS,
    STR,
    UNKNOWN,
    Atom,
    Box,
    Method,
    Store,
    Value,
    Values,
    boxes,
)
from bundler.program.proofs.types.operators import binary, unary
from bundler.program.text.nodes import Function

Keywords = Mapping[str, Values]


class Caller:
    def __init__(self, store: Store, has_own_text: bool) -> None:
        self._store = store
        self._has_own_text = has_own_text  # a `__str__` may return a subclass of str
        self._running: set[Value] = set()

    def call(self, callees: Values, args: Sequence[Values], keywords: Keywords) -> Values:
        found: set[Value] = set()
        for callee in callees:
            result = None
            if callee not in self._running:  # as in `f = map; f(f, ...)`
                self._running.add(callee)
                result = self._result(callee, list(args), keywords)
                self._running.remove(callee)
            if result is None:
                result = self._store.escape({callee}, *args, *keywords.values())
            found |= result
        return found

    def text_of(self, *args: Values) -> Values:
        """Return what `str` or an f-string makes of the values."""
        is_odd = self._has_own_text and any(UNKNOWN in values for values in args)
        return {STR, UNKNOWN} if is_odd else {STR}

    def _result(self, callee: Value, args: list[Values], keywords: Keywords) -> Values | None:
        match callee:
            case ast.FunctionDef() | ast.Lambda():
                return self._own(callee, args, keywords)
            case Method(Box() as box, "sort") if not args:
                self._order(self._store.read(box.items), keywords)
                return {NONE}
            case str(path) if path in tables.ORDERING:
                return self._ordering(path, args, keywords)
            case _ if keywords:
                return None
            case Method(Box(kind="dict") as box, name):
                return self._dict_method(box, name, args)
            case Method(Box() as box, name):
                return self._method(box, name, args)
            case Method(Atom() as atom, name):
                return self._atom_method(atom, name, args)
            case str(path):
                return self._standard(path, args)
        return None

    def _own(self, function: Function, args: list[Values], keywords: Keywords) -> Values | None:
        signature, store = function.args, self._store
        if signature.vararg or signature.kwarg:
            return None
        for parameter, values in zip([*signature.posonlyargs, *signature.args], args, strict=False):
            store.add(store.parameters[parameter], values)
        for parameter in [*signature.args, *signature.kwonlyargs]:
            store.add(store.parameters[parameter], keywords.get(parameter.arg, set()))
        return store.read(store.results[function])

    def _order(self, items: Values, keywords: Keywords) -> None:
        self.call(keywords.get("key", set()) - {NONE}, [items], {})

    def _ordering(self, path: str, args: list[Values], keywords: Keywords) -> Values:
        items = self._store.items(args[0]) if len(args) == 1 else set[Value]().union(*args)
        self._order(items, keywords)
        if path == "builtins.sorted":
            return {self._store.box("list", items)}
        return items | keywords.get("default", set())

    def _standard(self, path: str, args: list[Values]) -> Values | None:
        if path in tables.ALWAYS:
            return {tables.ALWAYS[path]}
        if path in tables.OF_ATOMS:
            is_odd = any(UNKNOWN in values for values in args)
            return {tables.OF_ATOMS[path], *(self._store.escape(*args) if is_odd else ())}
        name = path.rpartition(".")[2]
        for rule in (self._number, self._container, self._iterator):
            if (result := rule(name, args)) is not None:
                return result
        return None

    def _number(self, name: str, args: list[Values]) -> Values | None:
        store = self._store
        match name, args:
            case "str" | "repr", [] | [_]:
                return self.text_of(*args)
            case "abs", [number]:
                return unary(store, ast.USub(), number)
            case "pow", [base, exponent]:
                return binary(store, base, ast.Pow(), exponent)
            case "pow", [base, exponent, modulus]:
                is_modular = base | exponent <= {*NUMBERS, NONE} and modulus <= NUMBERS
                return {INT} if is_modular else None
            case "divmod", [left, right]:
                part = binary(store, left, ast.FloorDiv(), right)
                return {store.tuple_of(part, part), *(part & {UNKNOWN})}
            case "sum", [values]:
                terms = store.items(values)
                return {INT, *(terms & {FLOAT})} if terms <= {*NUMBERS, NONE} else None
        return None

    def _container(self, name: str, args: list[Values]) -> Values | None:
        store = self._store
        match name, args:
            case "list" | "tuple" | "set" | "deque", [] | [_]:
                return {store.box(tables.KINDS[name], store.items(args[0] if args else set()))}
            case "range", _:
                return {store.box("range", {INT})}
            case "dict" | "Counter", []:
                return {store.box("dict", {INT} if name == "Counter" else set())}
            case "Counter", [values] if UNKNOWN not in values and not boxes(values, "dict"):
                counter = store.box("dict", {INT})
                store.add(counter.keys, store.items(values))
                return {counter}
            case "defaultdict", [factory]:
                table = store.box("dict", self.call(factory, [], {}))
                store.add(table.sources, factory)
                return {table}
            case "heapify", [_]:
                return {NONE}
            case "heappop", [heap]:
                return store.items(heap)
            case "heappush" | "insort" | "heappushpop" | "heapreplace", [heap, item]:
                for box in boxes(heap, "list", "deque"):
                    store.add(box.items, item)
                if UNKNOWN in heap:
                    store.escape(item)
                return {NONE} if name in ("heappush", "insort") else store.items(heap) | item
        return None

    def _iterator(self, name: str, args: list[Values]) -> Values | None:
        store = self._store
        items = [store.items(values) for values in args]
        yielded: Values
        match name, args:
            case "next", [_] | [_, _]:
                return set[Value]().union(items[0], *args[1:])
            case "iter" | "reversed", [values] if UNKNOWN not in values:
                yielded = items[0]
            case "enumerate", [_] | [_, _] if all(start <= INTEGERS for start in args[1:]):
                yielded = {store.tuple_of({INT}, items[0])}
            case "zip" | "product", [_, *_]:
                yielded = {store.tuple_of(*items)}
            case "permutations" | "combinations", [_, *_]:
                yielded = {store.box("tuple", items[0])}
            case "accumulate", [_] if items[0] <= NUMBERS:
                yielded = {INT, *items[0]}
            case "map", [function, _, *_]:
                yielded = self.call(function, items[1:], {})
            case _:
                return None
        return {store.iterator(yielded, *args)}

    def _atom_method(self, atom: Atom, name: str, args: list[Values]) -> Values | None:
        if atom is not STR:
            return {INT}
        if name in tables.SPLITS:
            return {self._store.box("list", {STR})}
        if name in ("join", "format"):  # either may return its only piece
            return self.text_of(*args, *map(self._store.items, args))
        return {tables.STR_METHODS[name]}

    def _method(self, box: Box, name: str, args: list[Values]) -> Values | None:
        store = self._store
        match name, args:
            case ("append" | "appendleft" | "add", [item]) | ("insert", [_, item]):
                store.add(box.items, item)
            case "extend" | "extendleft" | "update", [values]:
                store.add(box.items, store.items(values))
            case "pop" | "popleft", _:
                return store.read(box.items)
            case "copy", []:
                return {store.box(box.kind, store.read(box.items))}
            case "count" | "index", _:
                return {INT}
            case "clear" | "discard" | "remove" | "reverse" | "rotate", _:
                pass
            case _:
                return None
        return {NONE}

    def _dict_method(self, box: Box, name: str, args: list[Values]) -> Values | None:
        store = self._store
        keys, values = store.read(box.keys), store.read(box.items)
        match name, args:
            case "get" | "pop", [_, default]:
                return values | default
            case "get" | "pop", [_]:
                return values | {NONE} if name == "get" else values
            case "setdefault", [key, default]:
                store.add(box.keys, key)
                store.add(box.items, default)
                return values
            case "keys" | "values", []:
                return {store.iterator(keys if name == "keys" else values)}
            case "items", []:
                return {store.iterator({store.tuple_of(keys, values)})}
            case "clear", []:
                return {NONE}
        return None
