"""The builtins and the standard library: rows for what the runtime does, and Python for the rest."""
