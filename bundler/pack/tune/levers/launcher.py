"""What a problem's settings ask for: files in place of the standard streams, and a big stack."""

import ast

from bundler.pack.model import Request
from bundler.pack.text.edits import after_imports
from bundler.pack.text.source import Source
from bundler.pack.tune.helpers import Layer
from bundler.pack.tune.survey import Survey

_MOST_STACK_ON_WINDOWS = 255  # MB


def launched(source: Source, request: Request) -> tuple[Source, list[str]]:
    """Return the program with a preamble, and a sentence for each thing that the preamble does."""
    target = request.target
    if not (target.input_file or target.output_file or target.stack_size):
        return source, []
    survey = Survey(source)
    if target.output_file and _always_opens(survey, target.output_file):
        target = target._replace(output_file=None)
    if target.stack_size and target.judge.os == "windows":
        target = target._replace(stack_size=min(target.stack_size, _MOST_STACK_ON_WINDOWS))
    levers = {
        f"standard input comes from {target.input_file}": target.input_file,
        f"standard output goes to {target.output_file}": target.output_file,
        f"the program runs in a thread with a stack of {target.stack_size} MB": target.stack_size,
    }
    if not any(levers.values()):
        return source, []
    # Before the imports: under the modules strategy they run the user's code.
    position = after_imports(survey.body, future_only=True)
    source = Layer(survey, request).inserted(
        "fastio_launch.py.j2",
        position,
        [],
        input_file=target.input_file and ascii(target.input_file),
        output_file=target.output_file and ascii(target.output_file),
        stack_size=target.stack_size,
    )
    return source, [lever for lever, setting in levers.items() if setting]


def _always_opens(survey: Survey, file_name: str) -> bool:
    """Tell whether the program writes the file itself, so that its prints do not belong there."""
    for use in survey.builtin_reads("open"):
        match survey.call_of(use.node):
            case ast.Call(args=[ast.Constant(name), *_]) as call if name == file_name:
                if _always_runs(survey, call):
                    return True
                function = survey.scopes.scope_of[call].node
                if isinstance(function, ast.FunctionDef) and _always_runs(survey, call, function):
                    calls = (survey.call_of(u.node) for u in survey.scopes.uses_of(function.name))
                    if any(call and _always_runs(survey, call) for call in calls):
                        return True
    return False


def _always_runs(survey: Survey, node: ast.AST, body: ast.AST | None = None) -> bool:
    for outer in survey.scopes.ancestors(node):
        match outer:
            case _ if outer is (body or survey.source.tree):
                return True
            case ast.Assign() | ast.Expr() | ast.With() | ast.withitem() | ast.Call():
                pass
            case ast.Attribute() | ast.Tuple() | ast.keyword():
                pass
            case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()]), orelse=[]):
                pass
            case _:
                break
    return False
