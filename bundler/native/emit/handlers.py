"""`try` in C++. A handler runs after the `catch`, inside which a coroutine could not yield."""

from collections.abc import Callable, Collection, Sequence

from bundler.native.emit.writer import Writer
from bundler.native.tree import Statement, Try


def write_try(
    out: Writer, node: Try, errors: Sequence[str], block: Callable[[Sequence[Statement]], None]
) -> None:
    """`errors` are all the exceptions that the program can raise."""
    body, otherwise, *handlers = node.blocks
    taken = [[each for each in errors if _derives(each, names)] for names in node.caught]
    caught, error = out.fresh("caught"), out.fresh("error")
    out.write(f"Error {caught};")
    with out.braces("try"):
        block(body)
    with out.braces(f"catch (Error& {error})"):
        if passed := [each for each in errors if not any(each in names for names in taken)]:
            out.write(f"if ({_is_among(error, passed, errors)}) throw;")
        out.write(f"{caught} = {error};")
    with out.braces(f"if (!{caught}.name)"):
        block(otherwise)
    out.handling.append(caught)
    for names, handler in zip(taken, handlers, strict=True):
        is_last = handler is handlers[-1]
        with out.braces("else" if is_last else f"else if ({_is_among(caught, names, errors)})"):
            block(handler)
    out.handling.pop()


def _derives(error: str, bases: Collection[str]) -> bool:
    return any(f"{error}.".startswith(f"{base}.") for base in bases)


def _is_among(variable: str, wanted: Collection[str], errors: Sequence[str]) -> str:
    others = [each for each in errors if each not in wanted]
    sign, names = ("!", others) if len(others) < len(wanted) else ("", wanted)
    listed = ", ".join(f'"{name}"' for name in names)
    return f"{sign}{variable}.is_one_of({{{listed}}})"
