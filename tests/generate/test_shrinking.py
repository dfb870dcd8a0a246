"""The shrinker, on generators that run in this process under the real tap."""

import random
import sys

import pytest

from bundler.generate.generator import Generator
from bundler.generate.shrink import Generated, Shrinker
from bundler.run.commands import hosted
from bundler.run.guests.host import tap_random
from tests.support import run_python


def shrunk(generate, fails, seed):
    def replay(draws, salt):
        with pytest.MonkeyPatch.context() as patch:
            for name in ("_randbelow", "getrandbits", "random"):  # so that they are put back
                patch.setattr(random.Random, name, getattr(random.Random, name))
                patch.setattr(random, name, getattr(random, name, None), raising=False)
            drawn = tap_random(list(draws), salt)
            text = repr(generate(random.Random(seed))).encode()
        return Generated(text, tuple(d[0] for d in drawn), tuple(d[1] for d in drawn))

    while not fails(eval((start := replay((), 0)).input)):
        seed += 1
    shrinker = Shrinker(start, replay, lambda text: fails(eval(text)))
    shrinker.shrink()
    return eval(shrinker.best.input)


def array(rng, low=1, high=10**9):
    return [rng.randint(low, high) for _ in range(rng.randint(1, 200))]


def best_run(values, stop):
    sums = [sum(values[i:j]) for j in range(1, stop + 1) for i in range(max(0, j - 4), j)]
    return max(sums, default=values[0])


@pytest.mark.parametrize("seed", [1, 1000, 2000])
@pytest.mark.parametrize(
    ("generate", "fails"),
    [
        (array, lambda a: max(a[:-1] or a) != max(a)),
        (array, lambda a: min(a[1:] or a) != min(a)),
        (lambda rng: array(rng, 1, 10**4), lambda a: len(set(a)) < len(a)),
        (lambda rng: array(rng, -50, 50), lambda a: best_run(a, len(a) - 1) != best_run(a, len(a))),
        (lambda rng: rng.sample(range(999), rng.randint(1, 200)), lambda a: a[-1] > a[0] > 500),
        (lambda rng: rng.choices(range(99), k=rng.randint(1, 200)), lambda a: 77 in a[1:]),
    ],
)
def test_a_planted_bug_ends_at_three_values_or_fewer(generate, fails, seed):
    small = shrunk(generate, fails, seed)
    assert fails(small) and len(small) <= 3


def test_one_test_is_kept_of_many():
    def generate(rng):
        return [array(rng, 0, 999) for _ in range(rng.randint(1, 8))]

    assert shrunk(generate, lambda tests: any(test[-1] > 900 for test in tests), 1) == [[901]]


def test_a_branch_that_cannot_go_small_is_left_for_one_that_can():
    def generate(rng):
        n = rng.randint(50, 200) if rng.random() < 0.5 else rng.randint(1, 200)
        return rng.choices(range(100), k=n)

    assert shrunk(generate, lambda a: len(a) > 1 and a[-2] < a[-1], 1) == [0, 1]


def test_the_result_is_still_valid():
    def permutation(rng):
        values = list(range(1, rng.randint(1, 200) + 1))
        rng.shuffle(values)
        return values

    small = shrunk(permutation, lambda a: len(a) > 3 and a[0] > a[-1], 1)
    assert sorted(small) == [1, 2, 3, 4]


def test_signed_values_shrink_towards_zero():
    assert shrunk(lambda rng: array(rng, -(10**9)), lambda a: len(a) > 1, 1) == [0, 0]


def test_recording_does_not_change_what_a_seed_gives(runner, script, tmp_path):
    source = """
        import random, sys
        random.seed(int(sys.argv[1]))
        own, cards = random.Random(5), list(range(9))
        random.shuffle(cards)
        print(cards, random.randint(1, 10**30), random.random(), own.choice(cards), own.gauss())
        print(random.getrandbits(9), random.choices("abc", k=5), random.sample(cards, 3))
    """
    generator = Generator(runner, hosted(script(source, "gen.py"), "generate"), tmp_path)
    (tmp_path / "plain.py").write_text(
        (tmp_path / "gen.py").read_text().replace("sys.argv[1]", "7")
    )
    plain = run_python(sys.executable, tmp_path / "plain.py").stdout
    assert plain and generator.generate(7) == generator.replay(7).input == plain
