"""`print`"""

from bundler.native.infer.build import after, builtin, dispatch_all, literal, operation
from bundler.native.infer.context import Arguments, Context
from bundler.native.infer.protocols import item_type, items, require
from bundler.native.tree import Expression
from bundler.native.types import NONE, has_kind


def print_call(context: Context, arguments: Arguments) -> Expression:
    options = dict(arguments.keywords)
    stream = options.pop("file", literal(None)).type
    options.pop("flush", None)  # the runtime flushes whenever it waits for input
    separator, ending = (options.pop(name, literal(None)) for name in ("sep", "end"))
    if stream == builtin("sys.stderr").type:
        return after(
            [context.call("list", arguments.positional[i]) for i in arguments.starred],
            literal(None),
        )
    if options or stream not in (NONE, builtin("sys.stdout").type):
        raise context.refusal("this `print` does not go to standard output", "leave out `file`")
    values, pieces, hooks = [], [], []
    is_usual = separator.type == ending.type == NONE
    for index, value in enumerate(arguments.positional):
        piece = f"${index + (0 if is_usual else 2)}"
        is_starred = index in arguments.starred
        values.append(items(context, value) if is_starred else value)
        pieces.append(f"star({piece})" if is_starred else piece)
        hooks += require(context, item_type(values[-1]) if is_starred else value.type, "str")
    if is_usual:
        return operation(
            f"print({', '.join(pieces)})", NONE, *values, flags="writes loose stdout", hooks=hooks
        )

    def with_options(between: Expression, last: Expression) -> Expression:
        between = literal(" ") if between.type == NONE else between
        last = literal("\n") if last.type == NONE else last
        if not (has_kind(between.type, "str") and has_kind(last.type, "str")):
            raise context.refusal("`sep` and `end` must be text", "use `str`", between, last)
        template = f"print_with({', '.join(['$0', '$1', *pieces])})"
        return operation(
            template, NONE, between, last, *values, flags="writes loose stdout", hooks=hooks
        )

    return dispatch_all([separator, ending], with_options)
