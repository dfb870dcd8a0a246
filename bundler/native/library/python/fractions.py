"""fractions, between ints and fractions. With a float, a fraction is first made a float."""

import math
from typing import Any

import cpkit


class Fraction:
    def __init__(self, numerator: Any = 0, denominator: Any = 1) -> None:
        top = top_of(numerator) * bottom_of(denominator)
        bottom = bottom_of(numerator) * top_of(denominator)
        if bottom == 0:
            raise ZeroDivisionError
        common = math.gcd(top, bottom) * (1 if bottom > 0 else -1)
        self.numerator, self.denominator = top // common, bottom // common

    def __add__(self, other: Any) -> Any:
        if isinstance(other, float):
            return float(self) + other
        top = self.numerator * bottom_of(other) + top_of(other) * self.denominator
        return Fraction(top, self.denominator * bottom_of(other))

    def __radd__(self, other: Any) -> Any:
        return self + other

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, float):
            return float(self) * other
        return Fraction(self.numerator * top_of(other), self.denominator * bottom_of(other))

    def __rmul__(self, other: Any) -> Any:
        return self * other

    def __truediv__(self, other: Any) -> Any:
        return float(self) / other if isinstance(other, float) else Fraction(self, other)

    def __rtruediv__(self, other: Any) -> Any:
        return other / float(self) if isinstance(other, float) else Fraction(other, self)

    def __floordiv__(self, other: Any) -> int:
        return math.floor(Fraction(self, other))

    def __mod__(self, other: Any) -> Any:
        return self - self // other * other

    def __pow__(self, exponent: int) -> Any:
        count = abs(top_of(exponent))
        cpkit.require(isinstance(exponent, int), "the power of a Fraction must be an int")
        top, bottom = int(self.numerator**count), int(self.denominator**count)
        return Fraction(top, bottom) if exponent >= 0 else Fraction(bottom, top)

    def __neg__(self) -> Any:
        return Fraction(-self.numerator, self.denominator)

    def __abs__(self) -> Any:
        return Fraction(abs(self.numerator), self.denominator)

    def excess_over(self, other: Any) -> Any:
        """Return a number with the sign of the difference."""
        if isinstance(other, float):
            cpkit.require(cpkit.is_infinite(other), "a Fraction cannot be compared with a float")
            return -1 if other > 0 else 1
        return self.numerator * bottom_of(other) - top_of(other) * self.denominator

    def __eq__(self, other: Any) -> Any:
        return other is not None and self.excess_over(other) == 0

    def __lt__(self, other: Any) -> Any:
        return self.excess_over(other) < 0

    def __le__(self, other: Any) -> Any:
        return self.excess_over(other) <= 0

    def __gt__(self, other: Any) -> Any:
        return self.excess_over(other) > 0

    def __ge__(self, other: Any) -> Any:
        return self.excess_over(other) >= 0

    def __hash__(self) -> int:
        return (self.numerator % 2147483647 << 31) + self.denominator % 2147483647

    def __bool__(self) -> bool:
        return self.numerator != 0

    def __float__(self) -> float:
        return self.numerator / self.denominator

    def __int__(self) -> int:
        return math.floor(self) if self.numerator > 0 else math.ceil(self)

    def __floor__(self) -> int:
        return self.numerator // self.denominator

    def __ceil__(self) -> int:
        return -(-self.numerator // self.denominator)

    def __str__(self) -> str:
        return (
            f"{self.numerator}/{self.denominator}" if self.denominator > 1 else f"{self.numerator}"
        )

    def __repr__(self) -> str:
        return f"Fraction({self.numerator}, {self.denominator})"


def top_of(value: Any) -> int:
    cpkit.require(
        isinstance(value, (int, Fraction)), "a Fraction is made only of ints and Fractions"
    )
    return int(value.numerator if isinstance(value, Fraction) else value)


def bottom_of(value: Any) -> int:
    return value.denominator if isinstance(value, Fraction) else 1
