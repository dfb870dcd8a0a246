"""Fast IO: the levers that share `fastio.py.j2`."""
