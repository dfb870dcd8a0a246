"""atexit"""

from typing import Any

import cpkit


def register(function: Any, *args: Any) -> Any:
    cpkit.at_exit(lambda: function(*args))
    return function
