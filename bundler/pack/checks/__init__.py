"""Refusals and warnings that need the linked program. The others are in `gate`."""
