"""io"""

from typing import Any

import cpkit


class IOBase:
    """A base for streams that the program defines, with its own `readline` and `write`."""

    def _is_flushed_at_exit(self) -> None:
        pass

    def __iter__(self: Any) -> Any:
        return cpkit.lines(self.readline)

    def readlines(self) -> Any:
        return list(self)

    def writelines(self: Any, lines: Any) -> None:
        for line in lines:
            self.write(line)


class BytesIO:
    def __init__(self, initial_bytes: Any = b"") -> None:
        self._data, self._place = bytearray(), 0
        cpkit.write_at(self._data, 0, initial_bytes)

    def _take(self, size: Any, is_one_line: bool) -> Any:
        taken = cpkit.read_at(self._data, self._place, -1 if size is None else size, is_one_line)
        self._place += len(taken)
        return taken

    def read(self, size: Any = None) -> Any:
        return self._take(size, False)

    def read1(self, size: Any = None) -> Any:
        return self._take(size, False)

    def readline(self, size: Any = None) -> Any:
        return self._take(size, True)

    def readlines(self) -> Any:
        return list(self)

    def __iter__(self) -> Any:
        return cpkit.lines(self.readline)

    def __next__(self) -> Any:
        if line := self.readline():
            return line
        raise StopIteration

    def write(self, data: Any) -> int:
        cpkit.write_at(self._data, self._place, data)
        self._place += len(data)
        return len(data)

    def writelines(self, lines: Any) -> None:
        for line in lines:
            self.write(line)

    def getvalue(self) -> Any:
        return bytes(self._data)

    def tell(self) -> int:
        return self._place

    def seek(self, place: int, whence: int = 0) -> int:
        if whence not in (0, 1, 2) or (whence == 0 and place < 0):
            raise ValueError
        self._place = max(place + (0, self._place, len(self._data))[whence], 0)
        return self._place

    def truncate(self, size: Any = None) -> int:
        kept = self._place if size is None else size
        if kept < 0:
            raise ValueError
        self._data = self._data[:kept]
        return kept

    def flush(self) -> None:
        pass


class StringIO(BytesIO):
    def __init__(self, initial_value: str = "") -> None:
        super().__init__(initial_value.encode())

    def _take(self, size: Any, is_one_line: bool) -> Any:
        return super()._take(size, is_one_line).decode()

    def write(self, data: Any) -> int:
        return super().write(data.encode())

    def getvalue(self) -> Any:
        return self._data.decode()

    def seek(self, place: int, whence: int = 0) -> int:
        cpkit.require(whence == 0 or place == 0, "a StringIO cannot `seek` from its end or middle")
        return super().seek(place, whence)
