"""Li Chao tree (convex hull trick, CHT): the lowest of a growing set of lines."""

from __future__ import annotations


class LiChaoTree:
    """A set of lines y = slope * x + intercept, asked about integers x in [low, high).

    For the highest line, negate the slopes, the intercepts and the answers.

    Time: O(log(high - low)) for each method. Memory: at most one node a line.

    >>> lines = LiChaoTree(-10**9, 10**9)
    >>> lines.add(2, 0)
    >>> lines.add(-1, 6)
    >>> lines.minimum(1), lines.minimum(5)
    (2, 1)
    """

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high
        self.slopes: list[int] = []
        self.intercepts: list[int] = []
        self.children: list[int] = []  # two a node; 0 for none

    def add(self, slope: int, intercept: int) -> None:
        """Add a line."""
        slopes, intercepts, children = self.slopes, self.intercepts, self.children
        low, high, node = self.low, self.high, 0
        while node < len(slopes):
            middle = (low + high) >> 1
            if slope * middle + intercept < slopes[node] * middle + intercepts[node]:
                slope, slopes[node] = slopes[node], slope
                intercept, intercepts[node] = intercepts[node], intercept
            # The line that lost in the middle can win on one side only.
            if slope > slopes[node]:
                high, slot = middle, 2 * node
            else:
                low, slot = middle + 1, 2 * node + 1
            if low >= high:
                return
            node = children[slot] = children[slot] or len(slopes)
        slopes.append(slope)
        intercepts.append(intercept)
        children += 0, 0

    def minimum(self, x: int) -> int:
        """Return the least y at x. There must be a line."""
        slopes, intercepts, children = self.slopes, self.intercepts, self.children
        low, high, node = self.low, self.high, 0
        assert low <= x < high
        least = slopes[0] * x + intercepts[0]
        while True:
            middle = (low + high) >> 1
            if x < middle:
                high, node = middle, children[2 * node]
            else:
                low, node = middle + 1, children[2 * node + 1]
            if not node:
                return least
            y = slopes[node] * x + intercepts[node]
            if y < least:
                least = y
