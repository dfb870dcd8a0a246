"""cpkit beside its peers: `python -m benchmarks [SUITE...]`."""
