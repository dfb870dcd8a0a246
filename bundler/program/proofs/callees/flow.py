"""Each kind of syntax as a flow of values. A target's cell holds what it is assigned."""

import ast
from collections.abc import Sequence

from bundler.program.proofs.callees import tables
from bundler.program.proofs.callees.model import (
    ITEMS,
    KEYS,
    NOTHING,
    RESULT,
    UNKNOWN,
    Arguments,
    Box,
    Instance,
    Outside,
    Store,
    Values,
    union,
)
from bundler.program.proofs.callees.objects import Objects
from bundler.program.proofs.callees.operators import Operators
from bundler.program.proofs.callees.outside import call_outside
from bundler.program.proofs.names import Names
from bundler.program.text.nodes import Function, has_star, is_read, parameters
from bundler.program.text.scopes import Use, mangle
from bundler.program.tree import Tree

_CONVERSIONS = {-1: "__format__", ord("s"): "__str__"}
_RAISED = "raised"  # the cell of every exception
_INERT = (ast.Constant, ast.expr_context, ast.operator, ast.cmpop, ast.keyword, ast.Expr)


class Flow:
    def __init__(self, tree: Tree, names: Names) -> None:
        self._tree, self._names = tree, names
        # Statements in their order, each after its operands, so that few need a second visit.
        nodes = [node for node in tree.scopes.scope_of if not isinstance(node, _INERT)]
        nodes.reverse()
        self.store = store = Store(sorted(nodes, key=_end))
        self.objects = Objects(tree, store, call_outside)
        self._operators = Operators(self.objects)
        for node in store.visits():
            if not isinstance(node, ast.expr):
                self._execute(node)
            elif not hasattr(node, "ctx") or is_read(node):
                store.add(node, self._evaluate(node))
            else:
                self._assign(node, store.read(node))
        store.finish()

    def _of(self, *nodes: ast.AST | None) -> Values:
        return union(map(self.store.read, nodes))

    def _bind(self, node: ast.AST, values: Values) -> None:
        if use := self._tree.scopes.use_of.get(node):
            self.store.add((use.owner.node, use.name), values)

    def _test(self, *nodes: ast.expr | None) -> None:
        self.objects.special(self._of(*nodes), tables.TRUTH)

    def _execute(self, node: ast.AST) -> None:
        store, objects = self.store, self.objects
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    store.add(target, self._of(value))
            case ast.AnnAssign(target, _, value):
                store.add(target, self._of(value))
            case ast.AugAssign(target, operator, value):
                store.add(target, self._operators.update(self._evaluate(target), operator, value))
            case ast.arg():
                self._bind(node, self._of(node))
            case ast.Return(value):
                function = self._tree.scopes.scope_of[node].node
                result = (Box(function), ITEMS) if function in objects.generators else None
                store.add(result or (function, RESULT), self._of(value))
            case ast.If(test) | ast.While(test) | ast.Assert(test):
                self._test(test)
            case ast.For() | ast.AsyncFor() | ast.comprehension():
                store.add(node.target, objects.iterate(self._of(node.iter)))
                self._test(*getattr(node, "ifs", ()))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                values = {node} if isinstance(node, ast.ClassDef) else self._define(node)
                for decorator in reversed(node.decorator_list):
                    values = objects.call(self._of(decorator), Arguments((values,)))
                self._bind(node, values)
            case ast.withitem(manager, target):
                managers = self._of(manager)
                entered = objects.special(managers, ["__enter__", "__aenter__"])
                objects.special(managers, ["__exit__", "__aexit__"], *[store.read(_RAISED)] * 2)
                boxes = {each for each in managers if isinstance(each, Box)}
                if target:
                    store.add(target, entered | boxes | objects.iterate(boxes))
            case ast.Raise(error, cause):
                raised = self._of(error, cause)
                classes = [each for each in raised if isinstance(each, ast.ClassDef)]
                store.add(_RAISED, raised | objects.call(classes, Arguments()))
            case ast.ExceptHandler():
                self._bind(node, store.read(_RAISED))
            case ast.Match(subject, cases):
                self._match(self._of(subject), cases)

    def _define(self, function: Function) -> Values:
        args, owner = function.args, self._tree.parents[function]
        positional = [*args.posonlyargs, *args.args]
        pairs = zip(reversed(positional), reversed(args.defaults), strict=False)
        for parameter, default in [*pairs, *zip(args.kwonlyargs, args.kw_defaults, strict=True)]:
            self.store.add(parameter, self._of(default))
        if isinstance(owner, ast.ClassDef) and not getattr(function, "decorator_list", None):
            for first in parameters(function)[:1]:  # another module may be the one that calls it
                self.store.add(first, {Instance(owner)})
        return {function}

    def _match(self, subject: Values, cases: Sequence[ast.match_case]) -> None:
        """A pattern may compare or capture any part of its subject."""
        patterns = [node for case in cases for node in ast.walk(case.pattern)]
        parts = self.store.within(self.store.box(subject))
        self.store.box(self.objects.iterate(parts))
        if any(isinstance(pattern, ast.MatchClass) for pattern in patterns):
            self.store.box(self.objects.every_attribute(parts))
        self.objects.inspect(parts, ["__eq__"])
        self._test(*(case.guard for case in cases))
        for pattern in patterns:
            self._bind(pattern, parts)

    def _assign(self, target: ast.expr, values: Values) -> None:
        store, objects = self.store, self.objects
        match target:
            case ast.Name():
                self._bind(target, values)
            case ast.Attribute(owner):
                objects.set_attribute(self._of(owner), self._attribute_name(target), values)
            case ast.Subscript(owner, index):
                owners, keys = self._of(owner), self._of(index)
                name = "__delitem__" if isinstance(target.ctx, ast.Del) else "__setitem__"
                objects.special(owners, [name], keys, values)
                objects.inspect(keys, tables.HASH)
                holders = [each for each in owners if objects.can_hold(each)]
                store.put(holders, KEYS, keys)
                is_slice = isinstance(index, ast.Slice)
                store.put(holders, ITEMS, objects.iterate(values) if is_slice else values)
            case ast.Starred(inner):
                store.add(inner, store.box(values))
            case ast.Tuple(parts) | ast.List(parts):
                size = -1 if has_star(parts) else len(parts)
                fitting = {each for each in values if isinstance(each, Box) and each.size == size}
                others = objects.iterate(values - fitting)
                for position, part in enumerate(parts):
                    store.add(part, others | union(store.read((f, position)) for f in fitting))

    def _attribute_name(self, node: ast.Attribute) -> str:
        return mangle(node.attr, self.objects.class_name(node))

    def _evaluate(self, node: ast.expr) -> Values:
        store, objects = self.store, self.objects
        match node:
            case ast.Name():
                return self._variable(node)
            case ast.Attribute(owner, name):
                found = objects.attribute(self._of(owner), self._attribute_name(node))
                if paths := self._names.may_mean(node):
                    found = found - {UNKNOWN} | set(map(Outside, paths))
                return found | {Outside(tables.OF_TEXT[name])} if name in tables.OF_TEXT else found
            case ast.Call(function):
                return objects.call(self._of(function), self._arguments(node), "direct")
            case ast.Subscript(owner, index):
                return self._subscript(self._of(owner), index)
            case ast.BinOp(left, operator, right):
                return self._operators.operate(self._of(left), operator, right)
            case ast.UnaryOp(operator, operand):
                return objects.special(self._of(operand), tables.UNARY[type(operator)])
            case ast.Compare(left, operators, others):
                return self._operators.compare([left, *others], operators)
            case ast.BoolOp(_, operands):
                self._test(*operands)
                return self._of(*operands)
            case ast.IfExp(test, body, orelse):
                self._test(test)
                return self._of(body, orelse)
            case ast.NamedExpr(target, value):
                store.add(target, self._of(value))
                return self._of(value)
            case ast.Lambda(_, body):
                store.add((node, RESULT), self._of(body))
                return self._define(node)
            case ast.Starred(value):
                return objects.iterate(self._of(value))
            case ast.FormattedValue(value, conversion):
                objects.write(self._of(value), _CONVERSIONS.get(conversion, "__repr__"))
            case ast.Slice(lower, upper, step):
                objects.special(self._of(lower, upper, step), ["__index__"])
            case ast.Await(value):
                return objects.iterate(self._of(value))
            case ast.Yield(value) | ast.YieldFrom(value):
                return self._pause(node, self._of(value))
            case _:
                return self._display(node)
        return NOTHING

    def _display(self, node: ast.expr) -> Values:
        keys = items = NOTHING
        match node:
            case ast.Tuple(parts) if not has_star(parts):
                return self.store.tuple_of(*map(self.store.read, parts))
            case ast.Tuple(parts) | ast.List(parts):
                items = self._of(*parts)
            case ast.ListComp(item) | ast.GeneratorExp(item):
                items = self._of(item)
            case ast.Set(parts):
                keys = items = self._of(*parts)
            case ast.SetComp(item):
                keys = items = self._of(item)
            case ast.DictComp(key, value):
                keys, items = self._of(key), self._of(value)
            case ast.Dict(names, values):
                merged = self._of(*(v for name, v in zip(names, values, strict=True) if not name))
                keys = self._of(*names) | self.store.parts(merged, KEYS)
                items = self._of(*values) | self.store.parts(merged, ITEMS)
            case _:
                return NOTHING
        self.objects.inspect(keys, tables.HASH)
        lazy = node.generators if isinstance(node, ast.GeneratorExp) else ()
        box = self.store.box(items, self._of(*(clause.iter for clause in lazy)))
        self.store.put(box, KEYS, keys)
        return box

    def _variable(self, node: ast.Name) -> Values:
        use, module = self._tree.scopes.use_of[node], self._tree.scopes.module
        found = self.store.read((use.owner.node, use.name))
        if use.owner.kind == "class":  # until the class binds the name, it means the global
            found |= self.store.read((module.node, use.name))
            if use.name.startswith("__"):  # as in `__radd__ = __add__`
                return found
        if paths := self._names.may_mean(node):
            outside = set(map(Outside, paths))
            return outside if self._is_before_writes(use) else found | outside
        return found if use.name in use.owner.bound else {UNKNOWN}

    def _is_before_writes(self, use: Use) -> bool:
        """Recognise the `print` of `write = print`, above the program's own `def print`."""
        if use.scope.kind != "module" or use.name not in use.scope.bound:
            return False
        writes = (each for each in self._tree.scopes.uses_of(use.name) if each.writes)
        return all(
            w.scope is use.scope and w.statement.lineno > use.statement.lineno for w in writes
        )

    def _arguments(self, call: ast.Call) -> Arguments:
        stars = (i for i, each in enumerate(call.args) if isinstance(each, ast.Starred))
        fixed = next(stars, len(call.args))
        unpacked = self._of(*(each.value for each in call.keywords if not each.arg))
        return Arguments(
            tuple(map(self.store.read, call.args[:fixed])),
            {each.arg: self._of(each.value) for each in call.keywords if each.arg},
            self._of(*call.args[fixed:]) | self.store.parts(unpacked, ITEMS),
        )

    def _subscript(self, owners: Values, index: ast.expr) -> Values:
        store = self.store
        match index:
            case ast.Slice():
                own = self.objects.special(owners, ["__getitem__"])
                return own | store.box(store.parts(owners, ITEMS))
            case ast.Constant(int(place)):
                tuples = {each for each in owners if isinstance(each, Box) and each.size}
                fields = union(store.read((each, place)) for each in tuples)
                return fields | self.objects.subscript(owners - tuples, NOTHING)
        return self.objects.subscript(owners, self._of(index))

    def _pause(self, node: ast.expr, values: Values) -> Values:
        generator = Box(self._tree.scopes.scope_of[node].node)
        items = self.objects.iterate(values) if isinstance(node, ast.YieldFrom) else NOTHING
        self.store.add((generator, ITEMS), items if isinstance(node, ast.YieldFrom) else values)
        # A trampoline runs the generators that it is handed, and sends back only their results.
        sent = self.store.read((generator, KEYS))
        return items | {each for each in sent if not self.objects.is_generator(each)}


def _end(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0)
