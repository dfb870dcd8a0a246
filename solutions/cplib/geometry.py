"""Exact plane geometry on (x, y) pairs of ints. A polygon is the list of its corners, in order."""

from __future__ import annotations

from functools import cmp_to_key
from math import atan2
from typing import Iterable, Sequence


def cross(a: tuple[int, int], b: tuple[int, int], c: tuple[int, int]) -> int:
    """Return the cross product of b - a and c - a: twice the triangle's signed area.

    Time: O(1).

    >>> cross((0, 0), (2, 0), (0, 3))
    6
    """
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def orientation(a: tuple[int, int], b: tuple[int, int], c: tuple[int, int]) -> int:
    """Return 1 if the way from a through b to c turns left, -1 if right, and 0 on one line.

    Time: O(1).

    >>> orientation((0, 0), (2, 0), (0, 3)), orientation((0, 0), (2, 0), (5, 0))
    (1, 0)
    """
    area = cross(a, b, c)
    return (area > 0) - (area < 0)


def on_segment(a: tuple[int, int], b: tuple[int, int], point: tuple[int, int]) -> bool:
    """Return whether the point is on the segment from a to b, ends included.

    Time: O(1).

    >>> on_segment((0, 0), (4, 2), (2, 1)), on_segment((0, 0), (4, 2), (6, 3))
    (True, False)
    """
    x, y = point
    return cross(a, b, point) == 0 and (a[0] - x) * (b[0] - x) + (a[1] - y) * (b[1] - y) <= 0


def segments_intersect(
    a: tuple[int, int], b: tuple[int, int], c: tuple[int, int], d: tuple[int, int]
) -> bool:
    """Return whether the segments ab and cd share a point. A segment may be a single point.

    Time: O(1).

    >>> segments_intersect((0, 0), (2, 2), (0, 2), (1, 1))
    True
    """
    if orientation(a, b, c) != orientation(a, b, d):
        return orientation(c, d, a) != orientation(c, d, b)
    return on_segment(a, b, c) or on_segment(a, b, d) or on_segment(c, d, a)


def sort_by_angle(points: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """Return the points in the order of atan2(y, x), from above -pi to pi, without rounding.

    The origin has angle 0. Points at one angle come in no particular order.

    Time: O(n log n).

    >>> sort_by_angle([(-1, 0), (0, 1), (1, 0), (-1, -1)])
    [(-1, -1), (1, 0), (0, 1), (-1, 0)]
    """
    # Floats get it nearly right, and leave the exact sort about n of its slow comparisons.
    ordered = sorted(points, key=lambda point: atan2(point[1], point[0]))
    ordered.sort(key=cmp_to_key(_compare_angles))
    return ordered


def _compare_angles(a: tuple[int, int], b: tuple[int, int]) -> int:
    return _sector(a) - _sector(b) or a[1] * b[0] - a[0] * b[1]


def _sector(point: tuple[int, int]) -> int:
    """Return -1 below the x axis, 0 at angle 0, and 1 for the angles up to pi."""
    x, y = point
    return -1 if y < 0 else 1 if y > 0 or x < 0 else 0


def doubled_area(polygon: Sequence[tuple[int, int]]) -> int:
    """Return twice the area of a simple polygon; negative if its corners run clockwise.

    Time: O(n).

    >>> doubled_area([(0, 0), (3, 0), (0, 1)])
    3
    """
    total = 0
    last_x, last_y = polygon[-1] if polygon else (0, 0)
    for x, y in polygon:
        total += last_x * y - last_y * x
        last_x, last_y = x, y
    return total


def locate_point(polygon: Sequence[tuple[int, int]], point: tuple[int, int]) -> int:
    """Return 1 if the point is inside a simple polygon, 0 if on its boundary, and -1 if outside.

    Time: O(n).

    >>> [locate_point([(0, 0), (4, 0), (0, 4)], (k, k)) for k in (1, 2, 3)]
    [1, 0, -1]
    """
    place = -1
    for i in range(len(polygon)):
        a, b = polygon[i - 1], polygon[i]
        if on_segment(a, b, point):
            return 0
        # Each edge that crosses the ray to the right of the point changes the answer.
        if (a[1] > point[1]) != (b[1] > point[1]) and (cross(a, b, point) > 0) == (b[1] > a[1]):
            place = -place
    return place
