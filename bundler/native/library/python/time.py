"""time"""

import cpkit


def time() -> float:
    return cpkit.read_clock(False)


def perf_counter() -> float:
    return cpkit.read_clock(False)


def monotonic() -> float:
    return cpkit.read_clock(False)


def process_time() -> float:
    return cpkit.read_clock(True)


def time_ns() -> int:
    return int(cpkit.read_clock(False) * 1e9)


def perf_counter_ns() -> int:
    return time_ns()
