"""Guesses. They choose where a rewrite pays, or raise a warning, and never license one."""
