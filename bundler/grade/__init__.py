"""Judging a run: comparing, checkers, interaction and verdicts. Data in, data out."""
