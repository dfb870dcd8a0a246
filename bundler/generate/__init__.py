"""Making inputs: drafting a generator, running it, and shrinking what it made."""
