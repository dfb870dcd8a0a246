"""Containers against the builtin ones."""

import bisect
import random
from collections import Counter
from random import choice, randint, randrange

import pytest

from cplib.dsu import DSU
from cplib.generate import random_array, random_string
from cplib.safe_hash import SafeCounter, SafeDict, SafeSet
from cplib.sorted_list import SortedList
from cplib.trie import Trie


@pytest.mark.parametrize("n", [0, 1, 2, 5, 30])
def test_dsu(n):
    sets, colour = DSU(n), list(range(n))
    for _ in range(2 * n):
        a, b = randrange(n), randrange(n)
        assert sets.same(a, b) == (colour[a] == colour[b])
        assert sets.union(a, b) == (colour[a] != colour[b])
        colour = [colour[a] if c == colour[b] else c for c in colour]
        assert sets.size(b) == colour.count(colour[b])
        assert colour[sets.find(a)] == colour[a]
        assert sets.count == len(set(colour))
    groups = [[a for a in range(n) if colour[a] == c] for c in set(colour)]
    assert sorted(sets.groups()) == sorted(groups)


@pytest.mark.parametrize("load", [1, 2, 5, SortedList.LOAD])
@pytest.mark.parametrize("n", [0, 1, 40])
@pytest.mark.parametrize("native", [False, True])
def test_sorted_list(load, n, native, monkeypatch):
    monkeypatch.setattr(SortedList, "NATIVE_BISECT", native)
    monkeypatch.setattr(SortedList, "LOAD", load)
    plain = random_array(n, 0, 30)
    items = SortedList(plain)
    plain.sort()
    for step in range(1200):
        value = randint(-1, 31)
        growing = step % 300 < 100  # so that it fills and empties several times
        if random.random() < (0.8 if growing else 0.1):
            items.add(value)
            bisect.insort(plain, value)
        elif plain and randrange(2):
            index = randrange(-len(plain), len(plain))
            assert items[index] == plain[index]
            assert items.pop(index) == plain.pop(index)
        else:
            assert items.discard(value) == (value in plain)
            if value in plain:
                plain.remove(value)
        assert (list(items), len(items)) == (plain, len(plain))
        assert items.bisect_left(value) == bisect.bisect_left(plain, value)
        assert items.bisect_right(value) == bisect.bisect_right(plain, value)
        assert (value in items, items.count(value)) == (value in plain, plain.count(value))
    assert list(reversed(items)) == plain[::-1]


def test_sorted_list_raises_as_a_list_does():
    for index in (2, -3):
        with pytest.raises(IndexError):
            SortedList([1, 2]).pop(index)
    with pytest.raises(ValueError, match="3 is not"):
        SortedList([1, 2]).remove(3)


def test_trie():
    trie, words = Trie(), []
    for _ in range(600):
        word = random_string(randint(0, 4), "ab")
        assert (trie.count(word), word in trie) == (words.count(word), word in words)
        assert trie.count_prefix(word) == sum(w.startswith(word) for w in words)
        if randrange(2):
            trie.add(word)
            words.append(word)
        elif word in words:
            trie.remove(word)
            words.remove(word)
        else:
            with pytest.raises(KeyError):
                trie.remove(word)
        assert len(trie) == len(words)


KEYS = [0, 1, -1, -2, 7, 2**61 - 1, 2**64, -(10**30)]


def outcome(container, method, arguments):
    try:
        return getattr(container, method)(*arguments)
    except KeyError as error:
        return KeyError, error.args if arguments else ()


def test_safe_dict():
    safe, plain = SafeDict([(7, 0)]), {7: 0}
    arity = {"__setitem__": 2, "setdefault": 2, "get": 2, "popitem": 0}
    arity |= dict.fromkeys(["__getitem__", "__delitem__", "__contains__", "pop"], 1)
    for _ in range(2000):
        method = choice(list(arity))
        arguments = (choice(KEYS), randrange(9))[: arity[method]]
        assert outcome(safe, method, arguments) == outcome(plain, method, arguments)
        assert list(safe.items()) == list(plain.items())
    assert safe == plain


def test_safe_mappings_compare_by_content():
    assert SafeCounter([1, 2, 2]) == SafeCounter([2, 1, 2])
    for other in (SafeCounter([1, 1, 2]), SafeCounter([1]), {1: 1, 3: 2}, [1, 2]):
        assert SafeCounter([1, 2, 2]) != other
    assert SafeDict({1: 0}) != SafeCounter([2])


def test_safe_counter():
    keys = [choice(KEYS[1:]) for _ in range(50)]
    safe, plain = SafeCounter(keys), Counter(keys)
    for counter in (safe, plain):
        counter[99] += 2
        counter.update([1, 1, 5])
        counter.update({7: 10})
        assert counter[0] == 0
        assert 0 not in counter
        assert counter.pop(99) == 2
    assert safe.most_common() == plain.most_common()
    assert safe.most_common(2) == plain.most_common(2)
    assert SafeCounter(safe) == plain


def test_safe_set():
    safe, plain = SafeSet(), set()
    for _ in range(1000):
        method, key = choice(["add", "add", "discard", "remove", "__contains__"]), choice(KEYS)
        assert outcome(safe, method, [key]) == outcome(plain, method, [key])
        other = set(random.sample(KEYS, 3))
        assert set(safe | SafeSet(other)) == plain | other
        assert set(safe & SafeSet(other)) == plain & other
        assert (safe <= SafeSet(other), len(safe)) == (plain <= other, len(plain))
    assert {safe.pop() for _ in plain} == plain


@pytest.mark.parametrize("make", [SafeSet, SafeCounter, lambda k: SafeDict(dict.fromkeys(k))])
def test_stored_keys_cannot_be_predicted(make):
    colliding = [k * (2**61 - 1) for k in range(500)]
    assert len({hash(key) for key in colliding}) == 1
    random.seed(0)
    first = make(colliding)
    random.seed(0)
    second = make(colliding)
    assert first.salted.keys() != second.salted.keys()
    assert list(first) == list(second) == colliding


def test_safe_containers_copy_and_update():
    for original in (SafeDict({1: 2}), SafeCounter([1, 1]), SafeSet([1])):
        copy = original.copy()
        assert copy == original and type(copy) is type(original)
        copy.update({5: 1})
        assert (list(copy), list(original)) == ([1, 5], [1])
