"""`print`"""

from bundler.native.infer.build import after, bind, builtin, dispatch_all, literal, operation
from bundler.native.infer.context import Arguments, Context
from bundler.native.infer.protocols import item_type, items, require
from bundler.native.infer.streams import current_stream
from bundler.native.tree import Expression
from bundler.native.types import NONE, has_kind


def print_call(context: Context, arguments: Arguments) -> Expression:
    options = dict(arguments.keywords)
    file, flush = (options.pop(name, literal(None)) for name in ("file", "flush"))
    file = current_stream(context, "sys.stdout") if file.type == NONE else file
    stream = file.type
    separator, ending = (options.pop(name, literal(None)) for name in ("sep", "end"))
    if stream == builtin("sys.stderr").type:
        return after(
            [context.call("list", arguments.positional[i]) for i in arguments.starred],
            literal(None),
        )
    for name in options:
        raise context.refusal(f"`print` has no option `{name}`", "leave it out")
    if stream != builtin("sys.stdout").type:
        return _print_to(context, file, arguments, separator, ending, flush)
    # `flush` is left out, as the runtime flushes whenever it waits for input.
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


def _print_to(
    context: Context,
    file: Expression,
    arguments: Arguments,
    separator: Expression,
    *last: Expression,
) -> Expression:
    """Print through the `write` method of a stream that the program has made."""
    if file.type >= NONE:
        raise context.refusal("this `file` may be None", "pass `sys.stdout` instead of None", file)

    def through(held: Expression) -> Expression:
        has_started: Expression = literal(False)
        for index, value in enumerate(arguments.positional):
            step = "cpkit.print_each" if index in arguments.starred else "cpkit.print_one"
            has_started = context.call(step, has_started, held, separator, value)
        return after([has_started], context.call("cpkit.print_end", held, *last))

    return bind([file], through)
