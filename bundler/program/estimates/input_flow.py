"""Follow the input through a program, to learn which expressions hold it and in what shape.

The order of statements is ignored, and a function stands for what it returns. That is too rough
for a proof and close enough for a warning.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

from bundler.program.estimates.kinds import Kinds
from bundler.program.proofs.bindings import Bindings, Key
from bundler.program.proofs.constants.open_modes import open_mode
from bundler.program.proofs.names import Names
from bundler.program.text.nodes import Definition
from bundler.program.tree import Tree


class Shape(Enum):
    TEXT = auto()  # a reader, a line, a word or a list of them
    RAW = auto()  # the same from a binary stream, with line ends as the judge wrote them
    INT = auto()
    INTS = auto()
    ROWS = auto()  # a collection of collections of integers


Holding = tuple[ast.AST, Shape]

_ITEM = {
    Shape.INTS: Shape.INT,
    Shape.ROWS: Shape.INTS,
    Shape.TEXT: Shape.TEXT,
    Shape.RAW: Shape.RAW,
}
_COLLECTION = {item: whole for whole, item in _ITEM.items()}
_KEEP_SHAPE = (
    "builtins.abs", "builtins.iter", "builtins.list", "builtins.reversed", "builtins.sorted",
    "builtins.str", "builtins.tuple", "collections.deque", "io.BytesIO", "itertools.accumulate",
    "itertools.chain", "itertools.chain.from_iterable", "itertools.islice", "itertools.starmap",
)  # fmt: skip
_MOST_PARTS = 30  # of one call or tuple that are followed, which keeps the time linear
_SALTS = ("getrandbits", "randint", "randrange", "time_ns")
_KEEP_LINE_ENDS = ("decode", "pop", "read", "readline", "readlines", "__next__")


class InputFlow:
    def __init__(self, tree: Tree, bindings: Bindings, names: Names, kinds: Kinds) -> None:
        self._tree, self._bindings, self._names, self._kinds = tree, bindings, names, kinds
        self._shapes: dict[ast.AST, set[Shape]] = defaultdict(set)
        self._assigned: set[tuple[Key | None, Shape]] = set()
        stack = list(self._origins())
        while stack:
            node, shape = stack.pop()
            if shape not in self._shapes[node]:
                self._shapes[node].add(shape)
                stack += self._consequences(node, shape)

    def holds(self, node: ast.AST, shape: Shape) -> bool:
        return shape in self._shapes.get(node, ())

    def _origins(self) -> Iterator[Holding]:
        for node in self._names.possible_uses("builtins.input", "sys.stdin"):
            yield node, Shape.TEXT
        for node in self._names.possible_uses("sys.stdin.buffer", "os.read"):
            yield from ((node, Shape.TEXT), (node, Shape.RAW))
        for call in self._names.calls("builtins.open", "io.open", "os.fdopen"):
            yield call, Shape.TEXT
            if open_mode(call) == "rb":
                yield call, Shape.RAW

    def _consequences(self, node: ast.AST, shape: Shape) -> Iterator[Holding]:
        parent = self._tree.parents[node]
        is_text = shape in (Shape.TEXT, Shape.RAW)
        item = _ITEM.get(shape)
        match parent:
            case ast.Attribute(attr=name):
                if shape is Shape.TEXT or (shape is Shape.RAW and name in _KEEP_LINE_ENDS):
                    yield parent, shape
                elif item and not is_text and name in ("pop", "popleft", "__next__"):
                    yield parent, item
            case ast.Call(func=function) if function is node:
                yield parent, shape
            case ast.Call():
                yield from self._passed(parent, node, shape)
            case ast.Subscript(value, index) if value is node:
                if isinstance(index, ast.Slice):
                    yield parent, shape
                elif item:
                    yield parent, item
            case ast.BinOp(left, ast.Add() | ast.Sub(), right):
                if self._kinds.of(right if left is node else left) not in _SALTS:
                    yield parent, shape
            case ast.ListComp() | ast.GeneratorExp() | ast.List() | ast.Tuple():
                yield from self._collected(parent, node, shape)
            case ast.Starred() if item:
                yield parent, item
            case ast.For(target, values) | ast.comprehension(target, values) if values is node:
                yield from self._assign(target, item)
            case ast.Assign(targets, value) if value is node:
                for target in targets:
                    yield from self._assign(target, shape)
            case ast.AnnAssign(target) | ast.NamedExpr(target) | ast.AugAssign(target, ast.Add()):
                yield from self._assign(target, shape)
            case ast.Lambda(body=body) if body is node:
                yield parent, shape
            case ast.Return():
                yield from self._assign(self._tree.scopes.scope_of[parent].node, shape)
            case ast.Yield():
                generator = self._tree.scopes.scope_of[parent].node
                yield from self._assign(generator, _COLLECTION.get(shape))
            case ast.BoolOp():
                yield parent, shape

    def _passed(self, call: ast.Call, argument: ast.AST, shape: Shape) -> Iterator[Holding]:
        is_call_of = partial(self._names.probably_means, call.func)
        first = call.args[0] if call.args else call
        if is_call_of("builtins.int"):
            if shape in (Shape.TEXT, Shape.INT) and argument is first:
                yield call, Shape.INT
        elif is_call_of("builtins.map"):
            if shape is Shape.TEXT and self._makes_int(first):
                yield call, Shape.INTS
        elif is_call_of(*_KEEP_SHAPE):
            if argument is first or is_call_of("itertools.chain"):
                yield call, shape
        elif isinstance(call.func, ast.Attribute) and call.func.attr == "join":
            yield call, shape
        elif is_call_of("builtins.next") and shape in _ITEM:
            yield call, _ITEM[shape]
        elif is_call_of("builtins.zip", "builtins.enumerate") and shape in _ITEM:
            loop = self._tree.parents[call]
            if isinstance(loop, ast.For | ast.comprehension) and isinstance(loop.target, ast.Tuple):
                targets = loop.target.elts
                targets = targets[1:] if is_call_of("builtins.enumerate") else targets
                yield from self._assign_part(targets, call.args, argument, _ITEM[shape])
        elif isinstance(call.func, ast.Attribute) and call.func.attr in ("append", "write"):
            yield from self._assign(call.func.value, _COLLECTION.get(shape))
        elif function := self._bindings.functions.get(self._bindings.key(call.func)):
            is_method = isinstance(call.func, ast.Attribute)
            parameters = function.args.args[1:] if is_method else function.args.args
            yield from self._assign_part(parameters, call.args, argument, shape)

    def _makes_int(self, function: ast.expr) -> bool:
        if isinstance(function, ast.Lambda):  # lambda x: int(x) - 1
            body = function.body.left if isinstance(function.body, ast.BinOp) else function.body
            function = body.func if isinstance(body, ast.Call) else body
        return self._names.probably_means(function, "builtins.int")

    def _collected(self, whole: ast.expr, node: ast.AST, shape: Shape) -> Iterator[Holding]:
        match self._tree.parents[whole], whole:
            case ast.Assign([ast.Tuple(targets), *_]), ast.Tuple(items):
                yield from self._assign_part(targets, items, node, shape)
            case _ if shape in _COLLECTION:
                yield whole, _COLLECTION[shape]

    def _assign_part(
        self, targets: Sequence[ast.AST], values: Sequence[ast.AST], value: ast.AST, shape: Shape
    ) -> Iterator[Holding]:
        for target, given in zip(targets, values[:_MOST_PARTS], strict=False):
            if given is value:
                yield from self._assign(target, shape)

    def _assign(self, target: ast.AST, shape: Shape | None) -> Iterator[Holding]:
        if shape is None:
            return
        if isinstance(target, ast.Tuple | ast.List):
            for part in target.elts:
                is_rest = isinstance(part, ast.Starred)
                inner = part.value if isinstance(part, ast.Starred) else part
                yield from self._assign(inner, shape if is_rest else _ITEM.get(shape))
        elif isinstance(target, ast.Subscript) and isinstance(target.value, ast.Name):
            yield from self._assign(target.value, _COLLECTION.get(shape))
        elif isinstance(target, ast.Name | ast.Attribute | ast.arg | Definition):
            variable = self._bindings.key(target)
            if (variable, shape) not in self._assigned:
                self._assigned.add((variable, shape))
                yield from ((read, shape) for read in self._bindings.reads[variable])
