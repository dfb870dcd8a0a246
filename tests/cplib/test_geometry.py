"""Plane geometry against fractions and counted points, on grids where every special case occurs."""

from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import atan2
from random import sample

from cplib.convex_hull import convex_hull
from cplib.geometry import (
    doubled_area,
    locate_point,
    on_segment,
    orientation,
    segments_intersect,
    sort_by_angle,
)

GRID = list(product(range(-2, 3), repeat=2))


def test_orientation_is_exact_where_floats_are_not():
    big = 10**18
    assert [orientation((0, 0), (big, big), (2 * big, 2 * big + d)) for d in (-1, 0, 1)] == [
        -1,
        0,
        1,
    ]


def test_segments_against_their_points():
    # Segments of this grid meet at fractions of their length whose denominators divide 840.
    corners = list(product(range(3), repeat=2))
    points = {
        (a, b): {
            tuple(840 * p + t * (q - p) for p, q in zip(a, b, strict=True)) for t in range(841)
        }
        for a, b in combinations_with_replacement(corners, 2)
    }
    for (a, b), covered in points.items():
        for x, y in corners:
            assert on_segment(a, b, (x, y)) == ((840 * x, 840 * y) in covered)
        for (c, d), other in points.items():
            meet = not covered.isdisjoint(other)
            assert segments_intersect(a, b, c, d) == segments_intersect(b, a, c, d) == meet
            assert segments_intersect(a, b, d, c) == meet


def test_sort_by_angle():
    ordered = sort_by_angle(iter(sample(GRID, len(GRID))))
    assert sorted(ordered) == GRID
    assert [atan2(y, x) for x, y in ordered] == sorted(atan2(y, x) for x, y in GRID)


def test_sort_by_angle_tells_apart_what_floats_cannot():
    big = 10**20
    for x_sign, y_sign in product((1, -1), repeat=2):
        points = [(x_sign * (big + x), y_sign * (big + y)) for x, y in sample(GRID, len(GRID))]
        slopes = [Fraction(y, x) for x, y in sort_by_angle(points)]
        assert slopes == sorted(slopes)
    assert sort_by_angle([(-big, 0), (-big, 1), (-big, -1)]) == [(-big, -1), (-big, 1), (-big, 0)]


def test_area_and_containment_obey_picks_theorem():
    dented = 0
    for _ in range(200):
        # Corners in order of angle about an inner point make a simple polygon.
        chosen = [(1, 0), (0, 1), (-1, 0), (0, -1), *sample(GRID, 5)]
        by_angle = {atan2(y, x): (x, y) for x, y in chosen if x or y}
        polygon = [by_angle[angle] for angle in sorted(by_angle)]
        places = [locate_point(polygon, point) for point in GRID]
        assert places == [locate_point(polygon[::-1], point) for point in GRID]
        area = 2 * places.count(1) + places.count(0) - 2
        assert (doubled_area(polygon), doubled_area(polygon[::-1])) == (area, -area)
        dented += area < doubled_area(convex_hull(polygon))
    assert dented > 50
