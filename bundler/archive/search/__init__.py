"""Finding problems: what is known of each, the index that remembers it, queries and counts."""
