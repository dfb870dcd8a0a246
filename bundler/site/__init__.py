"""A static site of the archive, which needs no server and no network."""
