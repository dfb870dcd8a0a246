"""cplib.io."""

import io
import random

import pytest

from cplib.io import Tokens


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
