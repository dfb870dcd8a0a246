import pytest


@pytest.fixture(autouse=True)
def without_digit_limit_lines(monkeypatch):
    """Then a program whose recursion is left alone comes back unchanged."""
    monkeypatch.setattr("bundler.program.proofs.digit_limit.may_strike", lambda modules: False)
