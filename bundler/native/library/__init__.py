"""Builtins and standard modules: rows for what the runtime does, and Python for the rest."""
