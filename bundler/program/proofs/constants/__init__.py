"""Values that are the same in every run: each answer is exact, or None."""
