"""Running programs: processes, limits, interpreters and the compiler.

Records here are named tuples: as dataclasses, defining them would slow every start of `cp test`.
"""
