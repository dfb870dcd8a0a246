"""Scan: find every module that the solution may import, as Python would find it."""
