"""Emit: the header, the importer for the modules strategy, and formatting."""
