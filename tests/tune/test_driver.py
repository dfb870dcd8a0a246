"""How the levers are run."""

from bundler.program.text.source import Edit
from bundler.tune.lever import Lever
from tests.tune.support import tuned


def test_a_lever_whose_edits_overlap_is_withheld(monkeypatch):
    def apply(rewrite):
        rewrite.edits += [Edit(0, 3, "a"), Edit(2, 5, "b")]

    monkeypatch.setattr("bundler.tune.LEVERS", (Lever("clumsy", apply, frozenset()),))
    result = tuned("print(1)")
    assert result.source.text == "print(1)"
    assert result.notes == ("clumsy: withheld, as two of its edits meet at main.py:1",)
