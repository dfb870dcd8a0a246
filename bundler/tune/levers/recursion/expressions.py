"""Take the recursive calls out of an expression, each into a statement of its own.

A recursive call arrives as `(yield call)`. What Python would evaluate before it is put in a
variable first, so `total[u] + (yield f(v))` becomes `t1 = total[u]`, `t2 = yield f(v)`, `t1 + t2`.
"""

import ast
from ast import unparse
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import count

from bundler.tune.levers.recursion.copying import Copy
from bundler.tune.levers.recursion.signatures import is_literal
from bundler.tune.levers.recursion.spelling import Words, started
from bundler.tune.levers.recursion.unsupported import Unsupported
from bundler.tune.levers.recursion.writer import Writer

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
# The arguments that each of these may take beside its generator: how many more, and which keywords.
_FOLDS = {
    "sum": (1, {"start"}),
    "max": (0, {"key", "default"}),
    "min": (0, {"key", "default"}),
    "any": (0, set()),
    "all": (0, set()),
    "set": (0, set()),
    "list": (0, set()),
    "tuple": (0, set()),
    "sorted": (0, {"key", "reverse"}),
    "join": (0, set()),
}


class Expressions:
    def __init__(self, copy: Copy, out: Writer, words: Words) -> None:
        self._copy, self._out, self._words = copy, out, words
        self._numbers = count(1)
        self._temporaries: set[str] = set()

    def lower(self, node: ast.expr) -> ast.expr:
        """Write the statements that make the node's calls, and return what is left of it."""
        if node not in self._copy.calling:
            return node
        match node:
            case ast.Yield():
                return _name(self.temporary(self.call(node)))
            case ast.BoolOp():
                return self._short_circuit(node)
            case ast.IfExp():
                return self._choice(node)
            case ast.Compare(ops=[_, _, *_]):
                return self._chain(node)
            case ast.ListComp() | ast.SetComp() | ast.DictComp():
                return _name(self._collect(node, type(node)))
            case ast.Call(args=[ast.GeneratorExp() as first, *_]) if first in self._copy.calling:
                return self._fold(node, first)
            case ast.Call():
                node.func, *_ = self._arguments(node, node.func)
            case ast.BinOp():
                node.left, node.right = self.in_order([node.left, node.right])
            case ast.Compare():
                node.left, *node.comparators = self.in_order([node.left, *node.comparators])
            case ast.Subscript():
                node.value, node.slice = self.in_order([node.value, node.slice])
            case ast.Slice():
                parts = [part or ast.Constant(None) for part in (node.lower, node.upper, node.step)]
                node.lower, node.upper, node.step = self.in_order(parts)
            case ast.List() | ast.Tuple() | ast.Set():
                node.elts = self.in_order(node.elts)
            case ast.Dict() if all(node.keys):
                pairs = zip(node.keys, node.values, strict=True)
                parts = self.in_order([part for pair in pairs for part in pair if part])
                node.keys, node.values = [*parts[::2]], parts[1::2]
            case ast.UnaryOp():
                node.operand = self.lower(node.operand)
            case ast.Attribute() | ast.Starred() | ast.NamedExpr():
                node.value = self.lower(node.value)
            case ast.GeneratorExp():
                raise _lazy(node)
            case _:
                raise Unsupported(node, "recurses inside an expression that cannot be taken apart")
        return node

    def text(self, node: ast.expr) -> str:
        return unparse(self.lower(node))

    def call(self, pause: ast.Yield) -> str:
        """Lower a recursive call's arguments, and return the `yield` that makes the call."""
        assert isinstance(pause.value, ast.Call)
        if isinstance(pause.value.func, ast.Call):  # the twin is found before the arguments
            [pause.value.func] = self._arguments(pause.value, pause.value.func)
        else:
            self._arguments(pause.value)
        self._out.follow(pause)
        return f"yield {unparse(pause.value)}"

    def in_order(self, operands: Sequence[ast.expr]) -> list[ast.expr]:
        last = max((i for i, node in enumerate(operands) if node in self._copy.calling), default=0)
        return [
            self.kept(self.lower(node)) if index < last else self.lower(node)
            for index, node in enumerate(operands)
        ]

    def kept(self, node: ast.expr) -> ast.expr:
        """Evaluate a lowered node now, and return one that gives that value after any call."""
        match node:
            case ast.Constant() | None:
                return node
            case ast.Name(name) if name in self._temporaries or node in self._copy.steady:
                return node
            case ast.Starred(value):
                return ast.Starred(_name(self.temporary(unparse(ast.List([ast.Starred(value)])))))
            case ast.Slice(lower, upper, step):
                return ast.Slice(*(part and self.kept(part) for part in (lower, upper, step)))
            case ast.Tuple(items) if any(isinstance(item, ast.Slice) for item in items):
                return ast.Tuple([self.kept(item) for item in items])
        return _name(self.temporary(unparse(node)))

    def temporary(self, value: str | None = None) -> str:
        name = self._words.fresh(f"t{next(self._numbers)}")
        self._temporaries.add(name)
        if value:
            self._out.line(f"{name} = {value}")
        return name

    def _arguments(self, call: ast.Call, *before: ast.expr) -> list[ast.expr]:
        """Lower a call's arguments in place, and return the operands that come `before` them."""
        values = [keyword.value for keyword in call.keywords]
        unpacks = any(isinstance(argument, ast.Starred) for argument in call.args)
        unpacks |= any(keyword.arg is None for keyword in call.keywords)
        if unpacks and not self._copy.calling.isdisjoint(values):  # Pythons differ on the order
            raise Unsupported(call, "recurses in a keyword argument beside a * or **")
        lowered = self.in_order([*before, *call.args, *values])
        end = len(before) + len(call.args)
        call.args = lowered[len(before) : end]
        for keyword, value in zip(call.keywords, lowered[end:], strict=True):
            keyword.value = value
        return lowered[: len(before)]

    def _short_circuit(self, node: ast.BoolOp) -> ast.expr:
        result = self.temporary(self.text(node.values[0]))
        test = result if isinstance(node.op, ast.And) else f"not {result}"
        with ExitStack() as blocks:
            for value in node.values[1:]:
                blocks.enter_context(self._out.block(f"if {test}"))
                self._out.line(f"{result} = {self.text(value)}")
        return _name(result)

    def _choice(self, node: ast.IfExp) -> ast.expr:
        result = self.temporary()
        for header, value in (f"if {self.text(node.test)}", node.body), ("else", node.orelse):
            with self._out.block(header):
                self._out.line(f"{result} = {self.text(value)}")
        return _name(result)

    def _chain(self, node: ast.Compare) -> ast.expr:
        result, left = self.temporary(), self.kept(self.lower(node.left))
        with ExitStack() as blocks:
            for index, operator in enumerate(node.ops):
                if index:
                    blocks.enter_context(self._out.block(f"if {result}"))
                right = self.kept(self.lower(node.comparators[index]))
                self._out.line(f"{result} = {unparse(ast.Compare(left, [operator], [right]))}")
                left = right
        return _name(result)

    def _loops(self, node: Comprehension, blocks: ExitStack, stop: str = "") -> None:
        """Open a comprehension's loops. A `break` leaves them all if the test `stop` holds."""
        for index, clause in enumerate(node.generators):
            if clause.target in self._copy.calling:
                raise Unsupported(clause.target, "recurses in the target of a loop")
            if index and stop:
                blocks.callback(self._out.line, f"if {stop}: break")
            header = f"for {unparse(clause.target)} in {self.text(clause.iter)}"
            blocks.enter_context(self._out.block(header))
            for test in clause.ifs:
                blocks.enter_context(self._out.block(f"if {self.text(test)}"))

    def _collect(self, node: Comprehension, kind: type[Comprehension]) -> str:
        empty = {ast.ListComp: "[]", ast.SetComp: "{*()}", ast.DictComp: "{}"}
        result = self.temporary(empty[kind])
        with ExitStack() as blocks:
            self._loops(node, blocks)
            if isinstance(node, ast.DictComp):
                key = self.kept(self.lower(node.key))
                self._out.line(f"{result}[{unparse(key)}] = {self.text(node.value)}")
            else:
                method = "add" if kind is ast.SetComp else "append"
                self._out.line(f"{result}.{method}({self.text(node.elt)})")
        return result

    def _fold(self, call: ast.Call, generator: ast.GeneratorExp) -> ast.expr:
        """Lower a built-in function that reads a generator, such as `sum(f(v) for v in vs)`."""
        match call.func:
            case ast.Name(name) if name in self._copy.builtins and name in _FOLDS:
                pass
            case ast.Attribute(ast.Constant(str()), "join" as name):
                pass
            case _:
                raise _lazy(generator)
        most, keywords = _FOLDS[name]
        options = dict(zip(["start"], call.args[1:], strict=False))
        options |= {keyword.arg or "**": keyword.value for keyword in call.keywords}
        if len(call.args) > 1 + most or not keywords.issuperset(options):
            raise _lazy(generator)
        if any(isinstance(option, ast.Starred) for option in options.values()):
            raise _lazy(generator)
        if not all(map(self._is_inert, options.values())):
            first = generator.generators[0]  # is started before the other arguments are evaluated
            first.iter = _name(self.temporary(started(self.lower(first.iter))))
        given = {key: unparse(self.kept(self.lower(value))) for key, value in options.items()}

        if name == "sum":
            return self._sum(generator, given.get("start"))
        if name in ("max", "min"):
            return self._extreme(generator, name, given)
        if name in ("any", "all"):
            return self._search(generator, name == "any")
        if name == "set":
            return _name(self._collect(generator, ast.SetComp))
        items = _name(self._collect(generator, ast.ListComp))
        return ast.Call(call.func, [items], [ast.keyword(k, _name(v)) for k, v in given.items()])

    def _is_inert(self, node: ast.expr) -> bool:
        """Tell whether it makes no difference when a node is evaluated."""
        is_plain_lambda = isinstance(node, ast.Lambda) and not (
            node.args.defaults or node.args.kw_defaults
        )
        return is_plain_lambda or is_literal(node) or node in self._copy.steady

    def _sum(self, generator: ast.GeneratorExp, start: str | None) -> ast.expr:
        total = self.temporary(f"sum((), {start})" if start else "0")  # sum refuses a str
        with ExitStack() as blocks:
            self._loops(generator, blocks)
            term = self.text(generator.elt)
            self._out.line(f"{total} = {self._words.helper('add_term')}({total}, {term})")
        return _name(self.temporary(f"{self._words.helper('finish_sum')}({total})"))

    def _extreme(self, generator: ast.GeneratorExp, name: str, given: dict[str, str]) -> ast.expr:
        out, key = self._out, given.get("key")
        best, is_first = self.temporary(given.get("default", "None")), self.temporary("True")
        best_rank = self.temporary("None") if key else best
        with ExitStack() as blocks:
            self._loops(generator, blocks)
            rank = item = unparse(self.kept(self.lower(generator.elt)))
            if key:
                rank = self.temporary(f"{key}({item}) if {key} is not None else {item}")
            with out.block(f"if {is_first} or {rank} {'>' if name == 'max' else '<'} {best_rank}"):
                out.line(f"{best}, {is_first} = {item}, False")
                if key:
                    out.line(f"{best_rank} = {rank}")
        if "default" not in given:
            out.line(f"if {is_first}: {name}(())")  # raises ValueError
        return _name(best)

    def _search(self, generator: ast.GeneratorExp, wanted: bool) -> ast.expr:
        result = self.temporary(str(not wanted))
        with ExitStack() as blocks:
            self._loops(generator, blocks, stop=result if wanted else f"not {result}")
            item = self.lower(generator.elt)
            with self._out.block(f"if {unparse(item if wanted else ast.UnaryOp(ast.Not(), item))}"):
                self._out.line(f"{result} = {wanted}")
                self._out.line("break")
        return _name(result)


def _name(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _lazy(generator: ast.GeneratorExp) -> Unsupported:
    reason = "recurses inside a generator expression that may be read later"
    return Unsupported(generator, reason, "make it a list comprehension")
