"""`print` as one call of `sys.stdout.write`.

The real stream is kept, and with it the buffering, the encoding and the flush at exit. A lone value
is written in place. Several go through a helper, so that all are evaluated before any is converted;
if one cannot be written, the helper lets `print` fail on it, after the same partial output.
"""

import ast
import re

from bundler.program.facts import Facts
from bundler.program.proofs.streams import switches
from bundler.program.proofs.types.model import NONE, NUMBERS
from bundler.program.text.nodes import field_of, has_star, subtrees
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.stdio import BLOCKED_BY, FAST_IO
from bundler.tune.levers.stdio.conversions import active_conversions, odd_strings

_MOST_PARAMETERS = 4  # of a helper such as print3; more values go as a row
_LOOSE_OPERATORS = (ast.BoolOp, ast.Compare, ast.IfExp, ast.Lambda, ast.UnaryOp)
_FITS_IN_BRACES = re.compile(r"[^\"'\\#{}:!\n]*")


def apply(rewrite: Rewrite) -> None:
    facts = rewrite.facts
    prints = [call for call in facts.names.calls("builtins.print") if facts.names.means(call.func)]
    plain = [call for call in prints if _is_plain(rewrite, call)]
    wanted = [call for call in plain if facts.calls.repeats(call) or has_star(call.args)]
    if not wanted:
        return
    if obstacle := next(odd_strings(rewrite), None):
        rewrite.withhold(f"print() is left as it is: {obstacle}")
        return
    lone = [call for call in wanted if _is_lone(facts, call)]
    if lone != wanted and (obstacle := next(active_conversions(rewrite), None)):
        rewrite.withhold(f"print() of several values is left as it is: {obstacle}")
        wanted = lone
    nested = subtrees(argument for call in wanted for argument in call.args)
    wanted = [call for call in wanted if call not in nested]
    if wanted and any(switch.stream == "sys.stdout" for switch in switches(facts)):
        rewrite.helper("write_to_stdout")  # `write` then looks the stream up at each call
    writer = _Writer(rewrite)
    for call in wanted:
        rewrite.replace(call, writer.rewritten(call))
    if "print_row" in rewrite.helpers:
        rewrite.values["long_rows"] = any(has_star(call.args) for call in wanted)
        rewrite.values["number_rows"] = _rows_hold_numbers(rewrite.original)
    rewrite.report("print() is one write", len(wanted))


LEVER = Lever("printing", apply, BLOCKED_BY, template=FAST_IO)


def _rows_hold_numbers(facts: Facts) -> bool:
    """Prove that each print which could become a row has only numbers, whose text is short."""
    types = facts.types
    for call in facts.names.calls("builtins.print"):
        keywords = {keyword.arg for keyword in call.keywords}
        is_row = keywords or has_star(call.args) or len(call.args) > _MOST_PARAMETERS
        for argument in call.args if is_row and keywords <= {"sep", "end"} else ():
            if isinstance(argument, ast.Starred):
                values = types.items_of(types.of(argument.value))
            else:
                values = types.of(argument)
            if not values <= {*NUMBERS, NONE}:
                return False
    return True


def _is_lone(facts: Facts, call: ast.Call) -> bool:
    """Tell whether a call prints one value at most, and nothing looks at its result."""
    return (
        len(call.args) < 2 and not has_star(call.args) and isinstance(facts.parents[call], ast.Expr)
    )


def _options(call: ast.Call) -> dict[str | None, str]:
    return {
        keyword.arg: keyword.value.value
        for keyword in call.keywords
        if isinstance(keyword.value, ast.Constant) and isinstance(keyword.value.value, str)
    }


def _is_plain(rewrite: Rewrite, call: ast.Call) -> bool:
    options = _options(call)
    has_comment = call.lineno != call.end_lineno and "#" in rewrite.facts.source.segment(call)
    return (
        len(options) == len(call.keywords)
        and set(options) <= {"sep", "end"}
        and all(text.isascii() and "%" not in text for text in options.values())
        and not has_comment
        and rewrite.can_edit(call)
    )


class _Writer:
    def __init__(self, rewrite: Rewrite) -> None:
        self._rewrite = rewrite
        # PyPy concatenates faster than it fills an f-string.
        hidden = any("str" in scope.bound for scope in rewrite.facts.scopes.all)
        self._concatenates = rewrite.for_pypy and not hidden

    def rewritten(self, call: ast.Call) -> str:
        use, options = self._rewrite.helper, _options(call)
        count = None if has_star(call.args) else len(call.args)
        if _is_lone(self._rewrite.facts, call):
            end = options.get("end", "\n")
            return f"{use('write')}({self._ended(call.args[0], end) if count else ascii(end)})"
        values = ", ".join(map(self._text, call.args))
        if count and count <= _MOST_PARAMETERS and not options:
            return f"{use(f'print{count}')}({values})"
        is_lone_star = count is None and len(call.args) == 1
        row = self._text(field_of(call.args[0], "value")) if is_lone_star else f"[{values}]"
        keywords = "".join(f", {name}={text!a}" for name, text in options.items())
        return f"{use('print_row')}({row}{keywords})"

    def _ended(self, value: ast.expr, end: str) -> str:
        """Spell `str(value) + end`."""
        text = self._text(value)
        match value:
            case ast.Constant(str(word)):
                return ascii(word + end) if text.isascii() else repr(word + end)
            case ast.IfExp(test, ast.Constant(str()) as yes, ast.Constant(str()) as no):
                condition = self._text(test, ast.IfExp, ast.Lambda)
                return f"{self._ended(yes, end)} if {condition} else {self._ended(no, end)}"
        ending = f" + {end!a}" if end else ""
        match value:
            case ast.JoinedStr() | ast.Call(ast.Attribute(ast.Constant(str()), "join")):
                return text + ending
        if self._concatenates:
            return f"str({text}){ending}"
        if _FITS_IN_BRACES.fullmatch(text) and not end.strip(" ,\n"):
            return f'f"{{{text}!s}}{ascii(end)[1:-1]}"'
        return f"{'%s' + end!a} % ({text},)"

    def _text(self, node: ast.expr, *also_enclose: type[ast.expr]) -> str:
        """Return a node's source, in brackets where it needs them."""
        if isinstance(node, ast.Starred):  # a list allows less after a star than a call does
            return "*" + self._text(node.value, *_LOOSE_OPERATORS)
        text = self._rewrite.facts.source.segment(node)
        is_loose = isinstance(node, (ast.NamedExpr, ast.Yield, ast.YieldFrom, *also_enclose))
        return f"({text})" if is_loose else text
