"""os, for standard input and output, and for tests that tell a judge from the author's machine."""

from typing import Any

import cpkit


def read(fd: int, length: int) -> bytes:
    cpkit.require(fd == 0, "`os.read` is supported only for standard input", "pass it 0")
    return cpkit.read_descriptor(length)


def write(fd: int, data: bytes) -> int:
    cpkit.require(fd == 1 or fd == 2, "`os.write` is supported only for the output", "pass it 1")
    if fd == 1:
        cpkit.write_descriptor(data)
    return len(data)


class Status:
    def __init__(self) -> None:
        self.st_size = cpkit.input_file_size()


def fstat(fd: int) -> Status:
    cpkit.require(fd == 0, "`os.fstat` is supported only for standard input", "pass it 0")
    return Status()


def urandom(size: int) -> bytes:
    return bytes([cpkit.noise() & 255 for _ in range(size)])


def path_exists(path: str) -> bool:
    """The author's files are not on the judge. If this one is there after all, the run stops."""
    cpkit.require(cpkit.is_constant(path), "this looks for a file", "write its name as a literal")
    cpkit.expect_no_file(path)
    return False


def path_isfile(path: str) -> bool:
    return path_exists(path)


def path_isdir(path: str) -> bool:
    return path_exists(path)


def environ_has(name: str) -> bool:
    """Likewise for the author's own switches. Those that a judge may set are looked up."""
    if cpkit.is_own_variable(name):
        cpkit.expect_no_variable(name)
        return False
    return cpkit.has_variable(name)


def environ_item(name: str) -> str:
    if not environ_has(name):
        raise KeyError
    return cpkit.variable_text(name)


def environ_get(key: str, default: Any = None) -> Any:
    return cpkit.variable_text(key) if environ_has(key) else default


def getenv(key: str, default: Any = None) -> Any:
    return environ_get(key, default)
