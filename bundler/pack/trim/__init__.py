"""Trim: drop what cannot run or be noticed, such as dead branches and library docstrings."""
