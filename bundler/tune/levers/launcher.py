"""What a problem's settings ask for: files in place of the standard streams, and a big stack."""

import ast

from bundler.program.facts import Facts
from bundler.tune.helpers import Template
from bundler.tune.lever import Lever, Rewrite

_MOST_STACK_ON_WINDOWS = 255  # MB


def apply(rewrite: Rewrite) -> None:
    target = rewrite.target
    input_file, output_file, stack_size = target.input_file, target.output_file, target.stack_size
    if output_file and _always_opens(rewrite.facts, output_file):
        output_file = None
    if stack_size and target.judge.os == "windows":
        stack_size = min(stack_size, _MOST_STACK_ON_WINDOWS)
    settings = {
        f"standard input comes from {input_file}": input_file,
        f"standard output goes to {output_file}": output_file,
        f"the program runs in a thread with a stack of {stack_size} MB": stack_size,
    }
    rewrite.notes += [note for note, setting in settings.items() if setting]
    if rewrite.notes:
        rewrite.values = {
            "input_file": input_file and ascii(input_file),
            "output_file": output_file and ascii(output_file),
            "stack_size": stack_size,
        }


_TEMPLATE = Template("fastio_launch.py.j2", before_imports=True)
LEVER = Lever("launcher", apply, frozenset(), template=_TEMPLATE, is_optional=False)


def _always_opens(facts: Facts, file_name: str) -> bool:
    """Tell whether the program writes the file itself, so that its prints do not belong there."""
    for call in facts.names.calls("builtins.open"):
        match call.args:
            case [ast.Constant(name), *_] if name == file_name:
                control = facts.estimated.control
                if control.always_runs(call) and not control.survives(call, "OSError"):
                    return True
    return False
