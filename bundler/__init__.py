"""cpkit: test contest solutions and bundle them into one file."""
