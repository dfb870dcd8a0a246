"""Sets of ints, and the kinds of disjoint sets, against plain sets and lists."""

from random import choice, randint, randrange

import pytest

from cplib.generate import random_array
from cplib.int_set import IntSet
from cplib.rollback_dsu import RollbackDSU
from cplib.weighted_dsu import WeightedDSU
from cplib.xor_trie import XorTrie


@pytest.mark.parametrize("limit", [1, 2, 31, 32, 33, 1023, 1024, 1025, 32767, 32768, 40000])
def test_int_set(limit):
    pool = [0, limit - 1, *random_array(6, 0, limit - 1)]
    pool += [x ^ 1 for x in pool if x ^ 1 < limit]
    items, plain = IntSet(limit, pool[:3]), set(pool[:3])
    for step in range(200):
        action, value = "add" if randrange(200) > step else "discard", choice(pool)
        getattr(items, action)(value)
        getattr(plain, action)(value)
        assert (list(items), len(items)) == (sorted(plain), len(plain))
        for x in (-40, limit + 40, choice(pool) + randint(-1, 1), randrange(limit)):
            assert (x in items) == (x in plain)
            assert items.at_least(x) == min((y for y in plain if y >= x), default=-1)
            assert items.at_most(x) == max((y for y in plain if y <= x), default=-1)
    for outside in (-1, limit):
        with pytest.raises(AssertionError):
            items.add(outside)


@pytest.mark.parametrize("largest", [0, 1, 7, 100, 2**70])
def test_xor_trie(largest):
    pool = random_array(12, 0, largest)
    items, plain = XorTrie(pool[:2]), pool[:2]
    for _ in range(600):
        value = choice(pool)
        if randrange(5) < 2:
            items.add(value)
            plain.append(value)
        elif value in plain:
            items.remove(value)
            plain.remove(value)
        else:
            with pytest.raises(KeyError):
                items.remove(value)
        assert (len(items), items.count(value)) == (len(plain), plain.count(value))
        assert -1 not in items
        x = randint(0, 2 * largest + 1)
        xors = [x ^ y for y in plain]
        for limit in (-1, x ^ value, (x ^ value) + 1, randint(0, 4 * largest)):
            assert items.count_less(x, limit) == sum(xor < limit for xor in xors)
        if plain:
            assert (items.min_xor(x), items.max_xor(x)) == (min(xors), max(xors))
    with pytest.raises(AssertionError):
        XorTrie().min_xor(0)


@pytest.mark.parametrize("n", [1, 2, 6, 12])
def test_rollback_dsu(n):
    sets, versions = RollbackDSU(n), [list(range(n))]  # each version labels the members
    for _ in range(500):
        label, a, b = versions[-1], randrange(n), randrange(n)
        assert (sets.same(a, b), sets.size(a)) == (label[a] == label[b], label.count(label[a]))
        assert (sets.count, sets.snapshot()) == (len(set(label)), len(versions) - 1)
        if randrange(4) or len(versions) == 1:
            assert sets.union(a, b) == (label[a] != label[b])
            versions.append([label[a] if x == label[b] else x for x in label])
        elif randrange(2):
            sets.undo()
            versions.pop()
        else:
            snapshot = randrange(len(versions))
            sets.rollback(snapshot)
            del versions[snapshot + 1 :]


@pytest.mark.parametrize("mod", [None, 2, 7])
def test_weighted_dsu(mod):
    for n in [1, 2, 5, 20] * 10:
        known, label, x = WeightedDSU(n, mod), list(range(n)), random_array(n, -50, 50)
        for _ in range(3 * n):
            a, b = randrange(n), randrange(n)
            true = (x[a] - x[b]) % mod if mod else x[a] - x[b]
            if label[a] == label[b]:
                assert not known.relate(a, b, true + 1)
            assert known.difference(a, b) == (true if label[a] == label[b] else None)
            assert known.relate(a, b, x[a] - x[b])
            label = [label[a] if mark == label[b] else mark for mark in label]
            assert (known.size(a), known.count) == (label.count(label[a]), len(set(label)))
