"""Sending a bundle to its judge, and learning what the judge said. One module a route."""
