"""random, which draws from the generator's words as Python's module does."""

import random
from typing import Any

import cpkit


def seed(a: Any = None) -> None:
    cpkit.require(a is None or isinstance(a, int), "only an int can be a seed")
    if a is not None:
        size = abs(int(a))
        cpkit.seed([size >> shift & 0xFFFFFFFF for shift in range(0, size.bit_length() or 1, 32)])


def getrandbits(k: int) -> int:
    if k < 0:
        raise ValueError
    value = 0
    for shift in range(0, k, 32):
        value |= cpkit.random_word() >> max(32 - (k - shift), 0) << shift
    return value


def random_() -> float:
    high = cpkit.random_word() >> 5
    return float(high * 67108864 + (cpkit.random_word() >> 6)) / 9007199254740992


def below(n: int) -> int:
    while (value := getrandbits(n.bit_length())) >= n:
        pass
    return value


def randrange(start: int, stop: Any = None, step: int = 1) -> int:
    values = range(start) if stop is None else range(start, stop, step)
    if not values:
        raise ValueError
    return values[below(len(values))]


def randint(a: int, b: int) -> int:
    return randrange(a, b + 1)


def uniform(a: float, b: float) -> float:
    return a + (b - a) * random.random()


def choice(seq: Any) -> Any:
    return seq[below(len(seq)) if len(seq) else 0]


def shuffle(x: Any) -> None:
    for i in range(len(x) - 1, 0, -1):
        j = below(i + 1)
        x[i], x[j] = x[j], x[i]
