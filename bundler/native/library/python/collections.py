"""collections"""

from typing import Any

import cpkit


def Counter(source: Any = None) -> Any:
    counts = cpkit.new_counter()
    if source is not None:
        counts.update(source)
    return counts
