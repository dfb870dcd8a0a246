"""Each kind of syntax as a flow of values. A kind that is not listed lets its operands escape."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Sequence

from bundler.program.proofs.names import Names, is_under
from bundler.program.proofs.types import operators, tables
from bundler.program.proofs.types.calls import Caller
from bundler.program.proofs.types.model import (
    BOOL,
    FLOAT,
    INT,
    INTEGERS,
    NONE,
    STR,
    UNKNOWN,
    Atom,
    Box,
    Cell,
    Kind,
    Method,
    Store,
    Value,
    Values,
    boxes,
)
from bundler.program.text.nodes import Function, has_star, is_read, parameters
from bundler.program.tree import Tree

_ATOMS: dict[type, Atom] = {int: INT, bool: BOOL, float: FLOAT, str: STR, type(None): NONE}
_DISPLAYS: dict[type, Kind] = {
    ast.List: "list", ast.ListComp: "list", ast.Set: "set", ast.SetComp: "set", ast.Tuple: "tuple",
}  # fmt: skip
_CACHES = ("functools.cache", "functools.lru_cache")
# They use the values of their expressions only to test, drop or pass them to their parent.
_KEEP_NOTHING = (
    ast.Expr, ast.If, ast.While, ast.Delete, ast.Slice, ast.Starred, ast.keyword,
    ast.FormattedValue,
)  # fmt: skip


class Flow:
    def __init__(self, tree: Tree, names: Names) -> None:
        self._tree, self._names = tree, names
        words = {word for word, _ in tree.words()}
        self._has_slice_objects = bool(words & {"slice", "s_", "__getitem__", "__setitem__"})
        self._patched = _patched_paths(names)
        pauses = tree.nodes(ast.Yield, ast.YieldFrom)
        self._generators = {tree.scopes.scope_of[pause].node for pause in pauses}
        self.cells: dict[ast.AST, Cell] = defaultdict(Cell)
        self.store = Store(_operands_first(tree))
        self._caller = Caller(self.store, bool(words & {"__str__", "__repr__", "__format__"}))
        for use in tree.scopes.uses:
            is_followed = isinstance(use.node, ast.Name | ast.arg | ast.alias | ast.FunctionDef)
            if use.writes and not is_followed:
                self._bind(use.node, {UNKNOWN})
        for node in self.store.visits():
            if isinstance(node, ast.expr) and not isinstance(node, _KEEP_NOTHING):
                self.store.add(self.cells[node], self._evaluate(node))
            elif not isinstance(node, _KEEP_NOTHING):
                self._execute(node)

    def _of(self, node: ast.AST | None) -> Values:
        return self.store.read(self.cells[node]) if node else {NONE}

    def _of_all(self, nodes: Iterable[ast.expr]) -> Values:
        found: set[Value] = set()
        for node in nodes:
            if isinstance(node, ast.Starred):
                found |= self.store.items(self._of(node.value))
            else:
                found |= self._of(node)
        return found

    def _execute(self, node: ast.AST) -> None:
        store = self.store
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._assign(target, self._of(value))
            case ast.AnnAssign(target, _, value):
                self._assign(target, self._of(value) if value else set())
            case ast.AugAssign(target, op, value):
                result = operators.in_place(store, self._of(target), op, self._of(value))
                self._assign(target, result)
            case ast.For(target, values) | ast.comprehension(target, values, is_async=0):
                self._assign(target, store.items(self._of(values)))
            case ast.Return(value):
                self._return(self._tree.scopes.scope_of[node].node, self._of(value))
            case ast.FunctionDef(body=body, decorator_list=decorators):
                self._define(node)
                self._return(node, {NONE} if _may_run_out(body) else set())
                paths = {self._names.means(getattr(each, "func", each)) for each in decorators}
                self._bind(node, {node} if paths <= set(_CACHES) else store.escape({node}))
            case ast.AsyncFunctionDef():
                self._define(node)
                store.escape({node})
            case _:
                self._lose_track(node)

    def _lose_track(self, node: ast.AST) -> Values:
        for child in ast.iter_child_nodes(node):
            if isinstance(getattr(child, "ctx", None), ast.Store):
                self._assign(child, {UNKNOWN})
            elif isinstance(child, ast.keyword | ast.Starred):
                self.store.escape(self._of(child.value))
            else:
                self.store.escape(self._of(child))
        return {UNKNOWN}

    def _define(self, function: Function) -> None:
        signature, store = function.args, self.store
        positional = reversed([*signature.posonlyargs, *signature.args])
        defaults = [
            *zip(positional, reversed(signature.defaults), strict=False),
            *zip(signature.kwonlyargs, signature.kw_defaults, strict=True),
        ]
        for parameter, default in defaults:
            store.add(store.parameters[parameter], self._of(default) if default else set())
        store.escape(self._of_all(getattr(function, "decorator_list", ())))
        for parameter in parameters(function):
            self._bind(parameter, store.read(store.parameters[parameter]))
        if function in self._generators:
            store.add(store.results[function], {store.iterator(set(), {UNKNOWN}, maker=function)})

    def _return(self, function: ast.AST, values: Values) -> None:
        if function in self._generators:
            self.store.escape(values)
        else:
            self.store.add(self.store.results[function], values)

    def _bind(self, node: ast.AST, values: Values) -> None:
        use = self._tree.scopes.use_of[node]
        if use.owner.kind == "class":
            self.store.escape(values)
        else:
            self.store.add(self.store.variables[use.owner, use.name], values)

    def _assign(self, target: ast.AST, values: Values) -> None:
        store = self.store
        match target:
            case ast.Name():
                self._bind(target, values)
            case ast.Tuple(parts) | ast.List(parts):
                fixed = [box for box in boxes(values, "tuple") if box.fields]
                fixed = [] if has_star(parts) else fixed
                others = store.items(values - set(fixed))
                for index, part in enumerate(parts):
                    cells = [box.fields[index] for box in fixed if len(box.fields) == len(parts)]
                    self._assign(part, set(others).union(*map(store.read, cells)))
            case ast.Starred(rest):
                self._assign(rest, {store.box("list", values, maker=target)})
            case ast.Subscript(table, index):
                owners = self._of(table)
                if UNKNOWN in owners or self._may_be_slice(index):
                    store.escape(owners, self._of(index), values)
                for box in boxes(owners, "list", "deque", "dict"):
                    is_slice = isinstance(index, ast.Slice) and box.kind != "dict"
                    store.add(box.items, store.items(values) if is_slice else values)
            case _:
                store.escape(values)

    def _evaluate(self, node: ast.expr) -> Values:
        """Return what an expression gives. For a target, that is what it held before."""
        store = self.store
        match node:
            case ast.Constant(value):
                return {_ATOMS.get(type(value), UNKNOWN)}
            case ast.Name():
                return self._variable(node)
            case ast.Attribute(owner, name):
                return set[Value]().union(*(self._member(v, name) for v in self._of(owner)))
            case ast.Subscript(table, index):
                return set[Value]().union(*(self._item(v, index) for v in self._of(table)))
            case ast.Call():
                return self._call(node)
            case ast.BinOp(left, ast.Pow(), ast.Constant(int())):  # a literal is never negative
                return operators.binary(store, self._of(left), ast.Mult(), {INT})
            case ast.BinOp(left, op, right):
                return operators.binary(store, self._of(left), op, self._of(right))
            case ast.UnaryOp(op, operand):
                return operators.unary(store, op, self._of(operand))
            case ast.Compare(left, ops, others):
                return self._compare(ops, self._of_all([left, *others]))
            case ast.BoolOp(_, options):
                return self._of_all(options)
            case ast.IfExp(_, yes, no):
                return self._of_all([yes, no])
            case ast.NamedExpr(target, value):
                self._assign(target, self._of(value))
                return self._of(value)
            case ast.JoinedStr(parts):
                shown = (part.value for part in parts if isinstance(part, ast.FormattedValue))
                return self._caller.text_of(self._of_all(shown))
            case ast.Lambda(body=body):
                self._define(node)
                self._return(node, self._of(body))
                return {node}
            case ast.Yield(value):
                store.box("iterator", self._of(value), self._tree.scopes.scope_of[node].node)
                return {UNKNOWN}
            case ast.YieldFrom():
                store.box("iterator", {UNKNOWN}, self._tree.scopes.scope_of[node].node)
        return self._display(node)

    def _display(self, node: ast.expr) -> Values:
        store = self.store
        match node:
            case ast.Tuple() | ast.List() if not is_read(node):
                return set()
            case ast.Tuple(parts) if parts and not has_star(parts):
                return {store.tuple_of(*map(self._of, parts))}
            case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
                return {store.box(_DISPLAYS[type(node)], self._of_all(parts))}
            case ast.GeneratorExp(item):
                return {store.iterator(self._of_all([item]), {UNKNOWN})}
            case ast.ListComp(item) | ast.SetComp(item):
                return {store.box(_DISPLAYS[type(node)], self._of_all([item]))}
            case ast.Dict(keys, items) if all(keys):
                return self._dict(filter(None, keys), items)
            case ast.DictComp(key, item):
                return self._dict([key], [item])
        return self._lose_track(node)

    def _dict(self, keys: Iterable[ast.expr], items: Sequence[ast.expr]) -> Values:
        box = self.store.box("dict", self._of_all(items))
        self.store.add(box.keys, self._of_all(keys))
        return {box}

    def _variable(self, node: ast.Name) -> Values:
        scopes, store = self._tree.scopes, self.store
        use = scopes.use_of[node]
        if use.owner.kind == "class":  # until the class binds the name, it means the global
            return store.escape(store.read(store.variables[scopes.module, use.name]))
        paths = self._names.may_mean(node)
        if not paths and use.name not in use.owner.bound:  # a helper that tuning will add
            return {UNKNOWN}
        return {*store.read(store.variables[use.owner, use.name]), *map(self._standard, paths)}

    def _standard(self, path: str) -> Value:
        if path not in tables.KNOWN_PATHS or is_under(path, *self._patched):
            return UNKNOWN
        return tables.CONSTANTS.get(path, path)

    def _member(self, owner: Value, name: str) -> Values:
        if isinstance(owner, str):
            return {self._standard(f"{owner}.{name}")}
        if isinstance(owner, Box) and name in tables.BOX_METHODS:
            return {Method(owner, name)}
        if owner is STR and (name in tables.STR_METHODS or name in tables.SPLITS):
            return {Method(STR, name)}
        if owner in INTEGERS and name in tables.INT_METHODS:
            return {Method(INT, name)}
        if isinstance(owner, Atom) and owner is not UNKNOWN and name in ("append", "pop", "sort"):
            return set()  # it raises: the variable holds a list at other times
        return self.store.escape({owner})

    def _may_be_slice(self, index: ast.expr) -> bool:
        return self._has_slice_objects and UNKNOWN in self._of(index)

    def _item(self, table: Value, index: ast.expr) -> Values:
        store = self.store
        if isinstance(table, Atom) and table is not UNKNOWN:
            return {STR} if table is STR else set()
        if not isinstance(table, Box) or self._may_be_slice(index):
            return store.escape({table}, self._of(index))
        if isinstance(index, ast.Slice) and table.kind != "dict":
            return {store.box(table.kind, store.read(table.items))}
        match index:
            case _ if table.kind == "dict":  # it may be stored to, or be a defaultdict
                is_slice = isinstance(index, ast.Slice)
                store.add(table.keys, {UNKNOWN} if is_slice else self._of(index))
            case ast.Constant(int(position)) if table.fields:
                return store.read(table.fields[position]) if position < len(table.fields) else set()
        return store.read(table.items)

    def _call(self, call: ast.Call) -> Values:
        callees = self._of(call.func)
        keywords = {each.arg: self._of(each.value) for each in call.keywords if each.arg}
        if callees == {"builtins.print"}:
            return {NONE}
        if has_star(call.args) or len(keywords) < len(call.keywords):
            return self._lose_track(call) if callees else set()
        return self._caller.call(callees, [self._of(each) for each in call.args], keywords)

    def _compare(self, ops: Sequence[ast.cmpop], operands: Values) -> Values:
        if UNKNOWN in operands and any(isinstance(op, ast.In | ast.NotIn) for op in ops):
            self.store.escape(operands)
        gives_bool = all(isinstance(op, ast.In | ast.NotIn | ast.Is | ast.IsNot) for op in ops)
        is_odd = not gives_bool and UNKNOWN in self.store.within(operands)  # as NumPy's arrays are
        return {BOOL, UNKNOWN} if is_odd else {BOOL}


def _operands_first(tree: Tree) -> list[ast.AST]:
    """Order the nodes so that few need a second visit."""
    kinds = (ast.expr, ast.stmt, ast.comprehension, ast.withitem)
    nodes = [node for node in reversed(tree.scopes.scope_of) if isinstance(node, kinds)]
    return sorted(nodes, key=lambda node: getattr(node, "lineno", 0))


def _patched_paths(names: Names) -> list[str]:
    """Find what the program may replace in the standard library, as in `sys.stdin = Reader()`."""
    paths = [path for node, path in names.imported if not is_read(node) or "." not in path]
    return [*paths, "builtins.input"] if {"sys", "sys.stdin"} & set(paths) else paths


def _may_run_out(body: list[ast.stmt]) -> bool:
    """Tell whether a function may reach its end, and so return None."""
    blocks = [body]
    while blocks:
        match blocks.pop():
            case [*_, ast.If(_, then, otherwise)]:
                blocks += [then, otherwise]
            case [*_, ast.Return() | ast.Raise()]:
                pass
            case _:
                return True
    return False
