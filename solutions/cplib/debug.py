"""Debugging aids that leave no trace in a submission."""

from __future__ import annotations

import os
import sys

# The bundler replaces this flag with False and removes the `if DEBUG:` blocks.
DEBUG = os.environ.get("CPKIT_DEBUG") == "1"


def debug(*values: object, **named: object) -> None:
    """Print the values on standard error, which judges and `cp test` do not compare.

    A call that is a statement does not reach the judge, though its arguments are still evaluated
    there. Put costly ones under `if DEBUG:`, which is true only under `cp run` and
    `cp test --debug`.

    Time: that of printing.

    >>> if DEBUG:
    ...     debug("after sorting", order=[2, 0, 1])
    """
    print(*values, *(f"{name}={value!r}" for name, value in named.items()), file=sys.stderr)
