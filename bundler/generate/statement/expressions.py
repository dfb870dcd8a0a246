"""Arithmetic on named numbers, such as n * (n - 1) // 2. It is never given to `eval`."""

import ast
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

Number = int | float

_MOST_BITS = 13_000  # Python prints no longer int
_FUNCTIONS = {"min": min, "max": max}


def _power(base: Number, exponent: Number) -> Any:
    """A result that is too large to use is only made large."""
    return base ** min(exponent, 1 + _MOST_BITS // max(1, int(abs(base)).bit_length() - 1))


_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: lambda a, b: a // (b or 1),
    ast.Pow: _power,
}


@dataclass(frozen=True)
class Expr:
    code: str

    @classmethod
    def parse(cls, code: str) -> "Expr":
        """Raise ValueError for anything but arithmetic."""
        try:
            return cls(ast.unparse(_folded(ast.parse(code.strip(), mode="eval").body)))
        except (SyntaxError, ArithmeticError, RecursionError, MemoryError) as error:
            raise ValueError(code) from error

    @classmethod
    def of(cls, number: Number) -> "Expr":
        return cls(str(number))

    @cached_property
    def tree(self) -> ast.expr:
        return ast.parse(self.code, mode="eval").body

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(_names(self.tree))

    @property
    def is_name(self) -> bool:
        return isinstance(self.tree, ast.Name)

    def value(self, numbers: Mapping[str, Number] | None = None) -> Any:
        return _value(self.tree, numbers or {})

    def operands(self, function: str) -> list["Expr"]:
        """Take min(a, b) apart. Anything else is its own only operand."""
        match self.tree:
            case ast.Call(ast.Name(name), arguments) if name == function:
                return [Expr(ast.unparse(argument)) for argument in arguments]
        return [self]

    def plus(self, number: Number) -> "Expr":
        return Expr.parse(f"({self.code}) + ({number})")

    def replacing(self, others: Mapping[str, "Expr"]) -> "Expr":
        return Expr.parse(self._rewritten({name: e.code for name, e in others.items()}, str))

    def spelt(self, names: Mapping[str, str]) -> str:
        """Write it for people to read, with other code in place of each name."""
        if not self.names:
            return spell(self.value())
        return self._rewritten(names, spell).replace(" ** ", "**")

    def _rewritten(self, names: Mapping[str, str], number: Callable[[Any], str]) -> str:
        class Rewriter(ast.NodeTransformer):
            def visit_Name(self, node: ast.Name) -> ast.expr:
                return Expr(names.get(node.id, node.id)).tree

            def visit_Constant(self, node: ast.Constant) -> ast.expr:
                return Expr(number(node.value)).tree

        return ast.unparse(Rewriter().visit(Expr(self.code).tree))


@cache
def isolate(name: str, small: Expr, large: Expr) -> tuple[bool, Expr] | None:
    """Solve small <= large for a name: is the result its upper end, and the result.

    Factors are taken to be positive. Return None if the name cannot be got alone.
    """
    if [*_names(small.tree), *_names(large.tree)].count(name) != 1:
        return None
    is_upper = name in small.names
    node, end = (small.tree, large.code) if is_upper else (large.tree, small.code)
    while not isinstance(node, ast.Name):
        if isinstance(node, ast.UnaryOp):
            node, end, is_upper = node.operand, f"-({end})", not is_upper
            continue
        if not isinstance(node, ast.BinOp):
            return None
        is_left = name in _names(node.left)
        inner, rest = (node.left, node.right) if is_left else (node.right, node.left)
        other = f"({ast.unparse(rest)})"
        match node.op:
            case ast.Add():
                end = f"({end}) - {other}"
            case ast.Sub() if is_left:
                end = f"({end}) + {other}"
            case ast.Sub():
                end, is_upper = f"{other} - ({end})", not is_upper
            case ast.Mult() if is_upper:
                end = f"({end}) // max(1, {other})"
            case ast.Mult():  # rounded up
                end = f"(({end}) - 1) // max(1, {other}) + 1"
            case ast.FloorDiv() if is_left:
                end = f"({end}) * {other}" + f" + {other} - 1" * is_upper
            case _:
                return None
        node = inner
    return is_upper, Expr.parse(end)


def spell(number: Number) -> str:
    """Write 200000 as 2 * 10**5, and 1073741823 as 2**30 - 1."""
    if isinstance(number, float):
        return f"{number:.15g}"
    if number < 0:
        text = spell(-number)
        return f"-({text})" if text.startswith(("10**", "2**")) or " - " in text else f"-{text}"
    for near, rest in ((number, ""), (number + 1, " - 1")):
        digits = str(near).rstrip("0")
        zeros = len(str(near)) - len(digits)
        if zeros >= 4 and len(digits) <= 2:
            return f"{digits} * " * (digits != "1") + f"10**{zeros}{rest}"
        if near.bit_count() == 1 and near >= 2**16:
            return f"2**{near.bit_length() - 1}{rest}"
    return str(number)


def _names(node: ast.expr) -> list[str]:
    found = (part.id for part in ast.walk(node) if isinstance(part, ast.Name))
    return [name for name in found if name not in _FUNCTIONS]


def _value(node: ast.expr, numbers: Mapping[str, Number]) -> Any:
    match node:
        case ast.Constant(int() | float() as number):
            return number
        case ast.Name(name) if name in numbers:
            return numbers[name]
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, numbers)
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left, numbers), _value(right, numbers))
        case ast.Call(ast.Name(name), [_, _, *_] as arguments, []) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_value(argument, numbers) for argument in arguments)
    raise ValueError(ast.unparse(node))


def _folded(node: ast.expr) -> ast.expr:
    """Work out the constant parts, and join those of (n - 1) + 2."""
    value = _value(node, dict.fromkeys(names := _names(node), 2))
    if isinstance(value, complex) or int(abs(value)).bit_length() > _MOST_BITS:
        raise ValueError("too large")
    if not names:
        return ast.parse(repr(value), mode="eval").body
    if isinstance(node, ast.Call):
        return ast.Call(node.func, [*map(_folded, node.args)], [])
    if isinstance(node, ast.UnaryOp):
        return ast.UnaryOp(node.op, _folded(node.operand))
    if not isinstance(node, ast.BinOp):
        return node
    offset = 0
    while isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
        if _names(node.right):
            break
        offset += _value(node.right, {}) * (1 if isinstance(node.op, ast.Add) else -1)
        node = node.left
    if isinstance(node, ast.BinOp):
        node = ast.BinOp(_folded(node.left), node.op, _folded(node.right))
    sign = ast.Add() if offset > 0 else ast.Sub()
    return ast.BinOp(node, sign, ast.Constant(abs(offset))) if offset else node
