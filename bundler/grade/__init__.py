"""Running programs and judging them: plain paths and data in, data out.

Records here are named tuples: as dataclasses, defining them would slow every start of `cp test`.
"""
