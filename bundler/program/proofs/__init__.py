"""Answers that are certain, or else unknown. Only these may license a rewrite."""
