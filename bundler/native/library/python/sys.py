"""sys"""

from typing import Any

import cpkit


def exit_(code: Any = None) -> None:
    if code is None:
        cpkit.exit(0)
    cpkit.exit(int(code) if isinstance(code, int) else 1)


def stdout_write(text: str) -> int:
    cpkit.write(text)
    return len(text)


def stdout_writelines(texts: Any) -> None:
    for text in texts:
        cpkit.write(text)


def stderr_write(text: str) -> int:
    return len(text)


def stdin_readlines() -> list[str]:
    return list(cpkit.original_stdin)


def stdin_buffer_readlines() -> list[bytes]:
    return list(cpkit.original_stdin.buffer)


def stdout_buffer_write(data: bytes) -> int:
    cpkit.write_bytes(data)
    return len(data)
