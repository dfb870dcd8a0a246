"""String algorithms against slicing, on every short text and some hard long ones."""

from itertools import combinations_with_replacement, pairwise, product
from random import randint

import pytest

from cplib.aho_corasick import AhoCorasick
from cplib.generate import random_array, random_string
from cplib.rolling_hash import RollingHash
from cplib.strings import find_all, manacher, prefix_function, z_function
from cplib.suffix_array import lcp_array, suffix_array


@pytest.fixture
def texts():
    fibonacci = "a"
    while len(fibonacci) < 80:
        fibonacci = "".join("ab" if letter == "a" else "a" for letter in fibonacci)
    short = ["".join(letters) for n in range(9) for letters in product("ab", repeat=n)]
    long = [random_string(randint(9, 60), "ab\0\U0001f600"[: randint(2, 4)]) for _ in range(100)]
    return [*short, *long, fibonacci, "a" * 50, "abc" * 20, "ba" * 30]


def common_length(a, b):
    return max(k for k in range(min(len(a), len(b)) + 1) if a[:k] == b[:k])


def test_prefix_function(texts):
    for text in texts:
        heads = [text[: i + 1] for i in range(len(text))]
        expected = [max(k for k in range(len(h)) if h.endswith(h[:k])) for h in heads]
        assert prefix_function(text) == expected, text


def test_find_all(texts):
    for text, pattern in product(texts, ["", "a", "aa", "aba", "abaab"]):
        expected = [i for i in range(len(text) + 1) if text.startswith(pattern, i)]
        assert find_all(text, pattern) == expected, (text, pattern)


def test_z_function(texts):
    for text in texts:
        assert z_function(text) == [common_length(text, text[i:]) for i in range(len(text))]


def test_manacher(texts):
    for text in texts:
        expected = [0] * (2 * len(text) - 1)
        for left, right in combinations_with_replacement(range(len(text)), 2):
            piece = text[left : right + 1]
            if piece == piece[::-1]:
                expected[left + right] = max(expected[left + right], len(piece))
        assert manacher(text) == expected, text


def test_suffix_and_lcp_arrays(texts):
    numbers = [[x * 10**17 for x in random_array(n, -2, 2)] for n in range(30)]
    for text in [*texts, *numbers, b"mississippi"]:
        order = sorted(range(len(text)), key=lambda i, text=text: text[i:])
        assert suffix_array(text) == order, text
        expected = [common_length(text[i:], text[j:]) for i, j in pairwise(order)]
        assert lcp_array(text, order) == expected, text


def test_rolling_hashes_agree_exactly_when_slices_do(texts):
    pairs = set()
    for text in texts[::9]:
        hashes = RollingHash(text)
        for left, right in combinations_with_replacement(range(len(text) + 1), 2):
            pairs.add((text[left:right], hashes.get(left, right)))
    assert len(pairs) == len({piece for piece, _ in pairs}) == len({code for _, code in pairs})


def test_rolling_hash_tells_apart_what_defeats_fixed_hashes():
    thue_morse = [i.bit_count() % 2 for i in range(2048)]
    rivals = [thue_morse, [1 - x for x in thue_morse], [0], [0, 0], [2**31 - 1], [-1], [10**18]]
    assert len({RollingHash(text).get(0, len(text)) for text in rivals}) == len(rivals)


def test_aho_corasick():
    for count in [0, 1, 2, 5, 9] * 20:
        patterns = [random_string(length, "abc") for length in random_array(count, 1, 4)]
        finder, text = AhoCorasick(iter(patterns)), random_string(30, "aabbc?")
        assert finder.count(text) == [
            sum(text.startswith(word, i) for i in range(30)) for word in patterns
        ]
        places = product(range(30), enumerate(patterns))
        found = [(i + len(word), i, k) for i, (k, word) in places if text.startswith(word, i)]
        assert list(finder.find_all(text)) == [(i, k) for _, i, k in sorted(found)]
        states = list(dict.fromkeys(["", *(w[: i + 1] for w in patterns for i in range(len(w)))]))
        assert [states[state] for state in finder.ends] == patterns
        for state, prefix in enumerate(states[1:], 1):
            suffixes = [other for other in states if prefix[1:].endswith(other)]
            assert states[finder.link[state]] == max(suffixes, key=len)
            assert states[finder.parent[state]] == prefix[:-1]
            assert finder.matches[state] == sum(map(prefix.endswith, patterns))
