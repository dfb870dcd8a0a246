"""What a problem's settings ask for: files in place of the standard streams, and a big stack."""

from bundler.tune.helpers import Template
from bundler.tune.lever import Lever, Rewrite

_MOST_STACK_ON_WINDOWS = 255  # MB
_OPENERS = ("builtins.open", "codecs.open")


def apply(rewrite: Rewrite) -> None:
    target = rewrite.target
    input_file, output_file, stack_size = target.input_file, target.output_file, target.stack_size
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
            "opens_files": any(m.names.possible_uses(*_OPENERS) for m in rewrite.modules),
        }


_TEMPLATE = Template("fastio_launch.py.j2", before_imports=True)
LEVER = Lever("launcher", apply, frozenset(), template=_TEMPLATE, is_optional=False)
