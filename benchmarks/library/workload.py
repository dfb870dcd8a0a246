"""What the workloads share."""

from importlib import import_module
from random import randrange

N = 200_000


def rival(path):
    """Import a module of pyrival, whose packages hide their modules behind names."""
    return import_module(f"pyrival.{path}")


def numbers(count=N, below=10**9):
    return [randrange(below) for _ in range(count)]


def pairs(count=N, below=N):
    return [(randrange(below), randrange(below)) for _ in range(count)]


def ranges(count=N, length=N):
    return [(min(pair), max(pair) + 1) for pair in pairs(count, length)]
