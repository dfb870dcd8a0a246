"""The author's comments and blank lines, by the line of the statement that they go with."""

import io
import tokenize

from bundler.native.emit.text import comment


class Comments:
    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        tokens = tokenize.generate_tokens(io.StringIO(text).readline)
        self._texts = {t.start[0]: t.string[1:] for t in tokens if t.type == tokenize.COMMENT}

    def at(self, line: int) -> list[str]:
        """Return what stands above a line, and then the comment at its end."""
        first = line
        while first > 1 and self._is_without_code(first - 1):
            first -= 1
        found: list[str] = []
        for number in range(first, line + 1):
            if number in self._texts:
                found.append(comment(self._texts[number]))
            elif number < line and found[-1:] != [""]:
                found.append("")
        return found

    def _is_without_code(self, line: int) -> bool:
        text = self._lines[line - 1].strip()
        return not text or (line in self._texts and text.startswith("#"))
