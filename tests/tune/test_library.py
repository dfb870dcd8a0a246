"""cplib.io and cplib.recursion."""

import io
import os
import random
import sys
import threading
from decimal import Decimal, localcontext

import pytest

from cplib.io import Tokens
from cplib.recursion import deep, memo
from tests.support import ROOT, slow
from tests.tune.support import outcome


class Trickle(io.BytesIO):
    """A pipe that delivers a few bytes at a time."""

    def read1(self, size):
        return super().read1(1 + self.tell() % 5)


@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
def test_tokens_match_split(stream):
    rng = random.Random(0)
    for length in range(60):
        text = "".join(rng.choices(["a", "é", "1", " ", "\n", "\r\n", "\t"], k=length))
        read = Tokens(stream(text.encode()))
        assert read.words(len(text.split())) == text.split()
        for past_the_end in (read.word, read.integer, lambda read=read: read.integers(1)):
            with pytest.raises(EOFError):
                past_the_end()


def test_tokens_wait_for_no_more_than_they_need():
    stream = Trickle(b"-5\n" + b"7" * 99)
    assert Tokens(stream).integer() == -5
    assert stream.tell() < 10


@pytest.mark.parametrize("python", ["3.11", "pypy", *slow("3.8", "3.12", "3.13")])
def test_deep_recursion_of_every_kind(python, tmp_path, interpreter):
    program = """
from cplib.recursion import deep, memo

@deep
def direct(n, step=1):
    return n and direct(n - step, step=step) + 1

@deep
def through_builtins(n):
    return n and sum(through_builtins(k) for k in [n - 1]) + 1

@deep
@memo
def cached(n):
    return n and cached(n - 1) + 1

print(direct(50_000), through_builtins(20_000), cached(30_000))
"""
    env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT / "solutions")}
    env["PYTHONDONTWRITEBYTECODE"] = "1"
    assert outcome(interpreter(python), tmp_path, program, env=env) == (b"50000 20000 30000\n", 0)


def test_deep_passes_exceptions_and_leaves_no_trace():
    @deep
    def fall(n):
        return fall(n - 1) if n else sys.exit(3)

    before = sys.getrecursionlimit(), threading.stack_size(), threading.active_count()
    for _ in range(2):
        with pytest.raises(SystemExit, match="3"):
            fall(3000)
    assert (sys.getrecursionlimit(), threading.stack_size(), threading.active_count()) == before


def test_deep_keeps_the_decimal_precision():
    @deep
    def third(n):
        return third(n - 1) if n else Decimal(1) / 3

    with localcontext(prec=3):
        assert third(500) == Decimal("0.333")


def test_memo_calls_once_until_cleared():
    calls = []
    cached = deep(memo(calls.append))
    for value in (1, 2, 1):
        cached(value)
    cached.cache_clear()
    cached(1)
    assert calls == [1, 2, 1]
