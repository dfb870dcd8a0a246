"""`exit()` and `quit()`, for a judge that starts Python without them."""

from bundler.base.judges import Judge
from bundler.program.facts import Facts
from bundler.program.text.edits import after_imports, one_statement_a_line
from bundler.program.text.nodes import last_line
from bundler.program.text.source import Source

# sys.exit would not be the same: the builtins also close stdin, and take `code=`.
_RESTORE = """\
# The judge starts Python without exit() and quit(); this brings them back.
import site
site.setquit()
"""
_MAY_NEED_THEM = ("builtins.exit", "builtins.quit", "builtins.eval", "builtins.exec")


def with_exit(source: Source, judge: Judge) -> Source:
    if judge.site_builtins or not Facts(source).names.possible_uses(*_MAY_NEED_THEM):
        return source
    source = one_statement_a_line(source)
    opening = source.tree.body[: after_imports(source.tree.body, future_only=True)]
    return source.edited([source.insert_lines(last_line(opening[-1]) if opening else 0, _RESTORE)])
