"""Deep recursion outside a bundle, or in a function that a bundle cannot rewrite.

A bundle makes plain recursion deep by itself, and drops these decorators where it can.
"""

from __future__ import annotations

import sys
from functools import wraps
from operator import eq
from typing import Any, Callable, TypeVar

T = TypeVar("T")

# The state of all `deep` functions together.
_depth = 0
_safe_depth = 67  # as far as the current thread is known to have room
_spare_levels = 16  # granted one by one, so that no single level starts many threads
_probe: Any = None  # two deeply nested lists, while the current thread is one of ours


def deep(function: Callable[..., T]) -> Callable[..., T]:
    """Let a recursive function go 10^6 calls deep, whatever the stack and the recursion limit.

    When a stack is full, the call continues on a new thread while its caller waits. Results and
    exceptions pass as usual. Past 2 * 10^6 levels it raises RecursionError.

    Requires: the judge allows threads; no other thread is in a `deep` function; not a generator.
    Time: O(1) extra per call. Memory: 0.5 KB a level on 3.12+, 1 KB on 3.11 and over 2 KB
    on PyPy, so a loop with its own stack is still leaner.

    >>> @deep
    ... def total(n):
    ...     return n and n + total(n - 1)
    >>> total(20_000)
    200010000
    """

    @wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        global _depth
        if _depth >= _safe_depth and not _has_room():
            return _on_new_stack(wrapper, args, kwargs)
        _depth += 1
        try:
            return function(*args, **kwargs)
        finally:
            _depth -= 1

    return wrapper


def memo(function: Callable[..., T]) -> Callable[..., T]:
    """Cache a function's results. Unlike `lru_cache`, it can recurse deeply on Python 3.12+.

    Put `@deep` above it to lift the recursion limit too. `cache_clear()` empties the cache.

    Requires: hashable positional arguments.
    Time: one dict lookup per call. Memory: one entry per distinct call.

    >>> @deep
    ... @memo
    ... def fibonacci(n):
    ...     return n if n < 2 else (fibonacci(n - 1) + fibonacci(n - 2)) % 1000
    >>> fibonacci(5000)
    125
    """
    cache: dict[tuple[Any, ...], T] = {}

    @wraps(function)
    def wrapper(*args: Any) -> T:
        if args in cache:
            return cache[args]
        result = cache[args] = function(*args)
        return result

    wrapper.__dict__["cache_clear"] = cache.clear
    return wrapper


def _has_room() -> bool:
    """Claim 25 more levels, if the interpreter lets a comparison recurse 500 deep from here."""
    global _safe_depth
    if _depth >= 2 * 10**6:
        raise RecursionError("maximum recursion depth exceeded")
    if _probe is None:  # the size of somebody else's stack is unknown
        return False
    try:
        eq(*_probe)
    except RecursionError:
        return False
    _safe_depth += 25
    return True


def _on_new_stack(function: Any, args: Any, kwargs: Any) -> Any:
    global _safe_depth, _spare_levels, _probe
    import threading
    from contextvars import copy_context  # carries the precision of `decimal`

    results, failures = [], []

    def work() -> None:
        try:
            results.append(function(*args, **kwargs))
        except BaseException as failure:
            failures.append(failure)

    step = min(_spare_levels, 1)
    afterwards = _safe_depth + step, _spare_levels - step, _probe
    _safe_depth, _spare_levels, _probe = _depth + 25, 16, _probe or _nested(500)
    # From 3.12 on, CPython guards the machine stack itself. Elsewhere the limit does.
    is_guarded = sys.implementation.name == "cpython" and sys.version_info >= (3, 12)
    limit, size = sys.getrecursionlimit(), threading.stack_size(32 << 20)
    sys.setrecursionlimit(10**8 if is_guarded else 16_000)
    try:
        thread = threading.Thread(target=copy_context().run, args=(work,))
        thread.start()
        thread.join()
    finally:
        sys.setrecursionlimit(limit)
        threading.stack_size(size)
        _safe_depth, _spare_levels, _probe = afterwards
    if failures:
        raise failures.pop()
    return results[0]


def _nested(depth: int) -> Any:
    pair: Any = [], []
    for _ in range(depth):
        pair = [pair[0]], [pair[1]]
    return pair
