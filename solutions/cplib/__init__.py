"""The shared library. Import from its modules: `from cplib.dsu import DSU`."""
