"""`print` as one call of `sys.stdout.write`.

The real stream is kept, and with it the buffering, the encoding and the flush at exit. A lone value
is written in place. Several go through a helper, so that all are evaluated before any is converted;
if one cannot be written, the helper lets `print` fail on it, after the same partial output.
"""

import ast
import re
from bisect import bisect_left

from bundler.pack.text.source import Source
from bundler.pack.tune.levers.stdio.conversions import active_conversions, odd_strings
from bundler.pack.tune.plan import Plan
from bundler.pack.tune.survey import Survey

_MOST_PARAMETERS = 4  # of a helper such as print3; more values go as a row
_LOOSE_OPERATORS = (ast.BoolOp, ast.Compare, ast.IfExp, ast.Lambda, ast.UnaryOp)
_FITS_IN_BRACES = re.compile(r"[^\"'\\#{}:!\n]*")


def tune_printing(plan: Plan) -> None:
    survey = plan.survey
    prints = [c for c in survey.nodes(ast.Call) if survey.scopes.is_builtin(c.func, "print")]
    wanted = [c for c in prints if _is_plain(plan, c) and (plan.calls.repeats(c) or _has_star(c))]
    if not wanted:
        return
    if obstacle := next(odd_strings(plan), None):
        plan.withhold(f"print() is left as it is: {obstacle}")
        return
    lone = [call for call in wanted if _is_lone(survey, call)]
    if lone != wanted and (obstacle := next(active_conversions(plan), None)):
        plan.withhold(f"print() of several values is left as it is: {obstacle}")
        wanted = lone
    writer = _Writer(plan)
    for call in wanted:
        plan.replace(call, writer.rewritten(call))
    plan.report("print() is one write", len(wanted))


def _has_star(call: ast.Call) -> bool:
    return any(isinstance(argument, ast.Starred) for argument in call.args)


def _is_lone(survey: Survey, call: ast.Call) -> bool:
    """Tell whether a call prints one value at most, and nothing looks at its result."""
    return len(call.args) < 2 and not _has_star(call) and isinstance(survey.parents[call], ast.Expr)


def _options(call: ast.Call) -> dict[str | None, str]:
    return {
        keyword.arg: keyword.value.value
        for keyword in call.keywords
        if isinstance(keyword.value, ast.Constant) and isinstance(keyword.value.value, str)
    }


def _is_plain(plan: Plan, call: ast.Call) -> bool:
    options = _options(call)
    has_comment = call.lineno != call.end_lineno and "#" in plan.survey.source.segment(call)
    return (
        len(options) == len(call.keywords)
        and set(options) <= {"sep", "end"}
        and all(text.isascii() and "%" not in text for text in options.values())
        and not has_comment
        and plan.can_edit(call)
    )


class _Writer:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._source = plan.survey.source
        self._earlier = sorted(plan.edits, key=lambda edit: edit.start)
        # PyPy concatenates faster than it fills an f-string.
        hidden = any("str" in scope.bound for scope in plan.survey.scopes.all)
        self._concatenates = plan.for_pypy and not hidden

    def rewritten(self, call: ast.Call) -> str:
        use, options = self._plan.layer.use, _options(call)
        count = None if _has_star(call) else len(call.args)
        if _is_lone(self._plan.survey, call):
            end = options.get("end", "\n")
            return f"{use('write')}({self._ended(call.args[0], end) if count else ascii(end)})"
        values = ", ".join(map(self._text, call.args))
        if count and count <= _MOST_PARAMETERS and not options:
            return f"{use(f'print{count}')}({values})"
        is_lone_star = count is None and len(call.args) == 1
        row = self._text(vars(call.args[0])["value"]) if is_lone_star else f"[{values}]"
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
        """Return a node's source, with what the other levers have done to it."""
        if isinstance(node, ast.Starred):  # a list allows less after a star than a call does
            return "*" + self._text(node.value, *_LOOSE_OPERATORS)
        start, end = self._source.span(node)
        first, last = (bisect_left(self._earlier, at, key=lambda e: e.start) for at in (start, end))
        inner = [edit.moved(-start) for edit in self._earlier[first:last]]
        text = Source.generated(self._source.text[start:end]).edited(inner).text
        is_loose = isinstance(node, (ast.NamedExpr, ast.Yield, ast.YieldFrom, *also_enclose))
        return f"({text})" if is_loose else text
