"""The typed tree: what inference makes of a program, with every conversion and check written out.

An expression evaluates its `args` in order, unless its class says otherwise.
"""

import ast
import builtins
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bundler.native.refusal import Refusal
from bundler.native.types import NEVER, Cell, Type, Watch, known
from bundler.native.variables import Module
from bundler.program.text.nodes import subtrees
from bundler.program.text.scopes import Scope


@dataclass(eq=False)
class Variable:
    name: str
    cell: Cell | Type  # a temporary has just its type
    home: "Copy | None" = None
    scope: Scope | None = None
    is_shared: bool = False  # code that runs at another time uses it too
    origin: "Expression | None" = None  # what a temporary holds
    first_seen: dict[str, ast.AST] = field(default_factory=dict)  # where it got each kind of value

    @property
    def type(self) -> Type:
        return self.cell.type if isinstance(self.cell, Cell) else self.cell

    @property
    def hidden(self) -> str | None:
        """Say what its name means while it has no value: a "global", a "builtin" or nothing."""
        if not self.scope or self.scope.kind not in ("module", "class"):
            return None
        *inner, module = self.scope.chain()
        if inner and self.name in module.bound:
            return "global"
        return "builtin" if self.name[0] != "_" and hasattr(builtins, self.name) else None


class Copy:
    """A module, or a function as it is called along one chain of calls."""

    def __init__(self, node: Any, module: Module, number: int, watch: Watch) -> None:
        self.node, self.module, self.number = node, module, number
        self.scope = module.scope_opened_by[node]
        self.outer: Copy | None = None  # the code that defines it
        self.caller: Copy | None = None
        self.site: ast.AST | None = None  # the call, in the caller
        self.parameters: list[Variable] = []
        self.omitted: tuple[str, ...] = ()  # parameters whose defaults it looks up itself
        self.variables: dict[Hashable, Variable] = {}
        self.made: dict[Hashable, Any] = {}  # the boxes, cells and copies that its code needs
        self.result, self.yielded = Cell(watch), Cell(watch)
        self.body: list[Statement] = []

    @cached_property
    def is_generator(self) -> bool:
        scope_of = self.module.scopes.scope_of
        yields = (n for n in subtrees([self.node]) if isinstance(n, ast.Yield | ast.YieldFrom))
        is_expression = isinstance(self.node, ast.GeneratorExp)
        return is_expression or any(scope_of[each] is self.scope for each in yields)

    def authors_node(self, node: ast.AST | None) -> ast.AST | None:
        """Return a node of this code, or for the library's code the call that led to it."""
        if self.module.is_library:
            return self.caller.authors_node(self.site) if self.caller else None
        return node


@dataclass(eq=False)
class Expression:
    type: Type
    args: list["Expression"]


@dataclass(eq=False)
class Literal(Expression):
    """With no `value`, the only value of its type: None, a class, a module or a builtin."""

    value: int | float | str | bytes | None = None


@dataclass(eq=False)
class Read(Expression):
    variable: Variable
    node: ast.AST | None = None


@dataclass(eq=False)
class Field(Expression):
    """An attribute of the instance `args[0]`."""

    name: str


@dataclass(eq=False)
class SetField(Expression):
    """Stores `args[0]` in an attribute of the instance `args[1]`."""

    name: str


@dataclass(eq=False)
class Operation(Expression):
    """Something that the runtime does. `library/rows.py` explains the template and the flags."""

    template: str
    flags: frozenset[str] = frozenset()
    hooks: Sequence[Copy] = ()  # special methods that it may call
    item: Type = NEVER  # for `$T`


@dataclass(eq=False)
class Fail(Expression):
    error: str


@dataclass(eq=False)
class Call(Expression):
    """`args[0]` is the function's value, which leads to the variables that it captured."""

    copy: Copy


@dataclass(eq=False)
class Capture(Expression):
    """The value of a `def` or a lambda."""


@dataclass(eq=False)
class Construct(Expression):
    """An instance with no attributes yet."""


@dataclass(eq=False)
class TupleOf(Expression):
    pass


@dataclass(eq=False)
class Convert(Expression):
    """The same value, stored as a wider type."""


@dataclass(eq=False)
class Holds(Expression):
    shape: Type


@dataclass(eq=False)
class Narrow(Expression):
    """A value as one of its shapes. If it has another, this raises `error`."""

    error: str = "TypeError"


@dataclass(eq=False)
class Choice(Expression):
    """`args[1] if args[0] else args[2]`"""


@dataclass(eq=False)
class Let(Expression):
    """`args[1]`, in which a temporary holds `args[0]`."""

    variable: Variable


@dataclass(eq=False)
class Block(Expression):
    """Some statements, and then `args[0]`."""

    statements: list["Statement"]
    scope: Scope | None = None  # of a comprehension


@dataclass(eq=False)
class Thunk(Expression):
    """`args[0]`, evaluated each time that the runtime asks for it."""


@dataclass(eq=False, kw_only=True)
class Statement:
    value: Expression | None = None  # evaluated before any of the blocks
    blocks: list[list["Statement"]] = field(default_factory=list)
    variables: Sequence[Variable] = ()  # those that it assigns
    node: ast.stmt | None = None  # set on the first one that comes from a statement of Python


class Evaluate(Statement):
    pass


class Assign(Statement):
    pass


class Unpack(Statement):
    """Assigns the fields of a tuple."""


class Forget(Statement):
    """`del`"""


class If(Statement):
    pass


class While(Statement):
    """Its blocks, like those of `For`, are the body and the `else`."""


class For(Statement):
    pass


class Continue(Statement):
    pass


class Return(Statement):
    pass


class Yield(Statement):
    pass


class Reraise(Statement):
    pass


@dataclass(eq=False, kw_only=True)
class Break(Statement):
    loop: Statement


@dataclass(eq=False, kw_only=True)
class Try(Statement):
    """Its blocks are the body, the `else`, and one for each handler."""

    caught: list[list[str]]  # for each handler, the name of every exception that it takes


@dataclass(eq=False, kw_only=True)
class Refused(Statement):
    refusal: Refusal


Node = Expression | Statement


def children(node: Node) -> list[Node]:
    if isinstance(node, Block):
        return [*node.statements, *node.args]
    if isinstance(node, Expression):
        return list(node.args)
    inner: list[Node] = [each for block in node.blocks for each in block]
    return [node.value, *inner] if node.value else inner


def walk(*roots: Node) -> Iterator[Node]:
    """Yield each node before those inside it, in the order of the source."""
    stack = list(reversed(roots))
    while stack:
        yield (node := stack.pop())
        stack += reversed(children(node))


def called_by(node: Node) -> Sequence[Copy]:
    if isinstance(node, Call):
        return [node.copy]
    return node.hooks if isinstance(node, Operation) else ()


def goes_on(block: Sequence[Statement]) -> bool:
    """Tell whether a block can end in the ordinary way. Only its last statement may fail to."""
    if not block:
        return True
    last = block[-1]
    if isinstance(last, Return | Break | Continue | Reraise) or (
        last.value and not last.value.type
    ):
        return False
    if isinstance(last, If):
        return any(map(goes_on, last.blocks))
    if isinstance(last, Try):
        body, otherwise, *handlers = last.blocks
        return (goes_on(body) and goes_on(otherwise)) or any(map(goes_on, handlers))
    if isinstance(last, While | For):
        is_endless = isinstance(last, While) and last.value and known(last.value.type)
        is_left = any(isinstance(n, Break) and n.loop is last for n in walk(*last.blocks[0]))
        return is_left or (not is_endless and goes_on(last.blocks[1]))
    return True
