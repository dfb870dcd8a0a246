"""Read f-strings by the rules that held before Python 3.12, which no newer parser can apply."""

import re

from bundler.base.judges import Version

_STRING = re.compile(
    r"""(?P<prefix>[A-Za-z]{0,2})(?:
        (?P<triple>'''|\"\"\")(?P<long>(?:\\.|[^\\])*?)(?P=triple)
      | (?P<single>['"])(?P<short>(?:\\.|[^\\\n])*?)(?P=single)
    )""",
    re.VERBOSE | re.DOTALL,
)
_BETWEEN_STRINGS = re.compile(r"(?:\s|\\\n|#.*)*")
_TEXT = {
    "raw": re.compile(r"(?:\{\{|[^{])*"),
    "plain": re.compile(r"(?:\\N\{[^}]*\}|\\\\|\{\{|[^{])*"),
}
_OPERATOR = re.compile(r"[=!<>]=|.", re.DOTALL)
_AFTER_EXPRESSION = re.compile(r"(?P<equals>=\s*)?(?:![rsa])?(?=[:}])")
_DEPTH_CHANGES = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
_SPECIFICATION = re.compile(r"[^{}]*")


class _TooNew(Exception):
    pass


def fstring_version(literal: str) -> Version:
    """Return the oldest Python that reads a valid f-string, or several written side by side."""
    position, version = 0, (3, 6)
    try:
        while position < len(literal):
            position, needed = _string(literal, position)
            position = _expect(_BETWEEN_STRINGS, literal, position).end()
            version = max(version, needed)
    except _TooNew:
        return 3, 12
    return version


def _string(text: str, start: int) -> tuple[int, Version]:
    # This recurses four deep at most: each level uses up one of the four kinds of quote.
    found = _expect(_STRING, text, start)
    prefix, body = found["prefix"].lower(), found["long"] or found["short"] or ""
    position, version = 0, (3, 6)
    between_fields = _TEXT["raw" if "r" in prefix else "plain"]
    while "f" in prefix and (position := _expect(between_fields, body, position).end()) < len(body):
        position, needed = _field(body, position + 1, nested=False)
        version = max(version, needed)
    return found.end(), version


def _field(body: str, start: int, nested: bool) -> tuple[int, Version]:
    position, version = _expression(body, start)
    tail = _expect(_AFTER_EXPRESSION, body, position)
    position = tail.end()
    if tail["equals"]:
        version = max(version, (3, 8))
    while body.startswith("{", position := _expect(_SPECIFICATION, body, position).end()):
        if nested:
            raise _TooNew
        position, needed = _field(body, position + 1, nested=True)
        version = max(version, needed)
    if position == len(body):
        raise _TooNew
    return position + 1, version


def _expression(body: str, start: int) -> tuple[int, Version]:
    position, depth, version = start, 0, (3, 6)
    while True:
        if _STRING.match(body, position):
            position, needed = _string(body, position)
            version = max(version, needed)
            continue
        token = _expect(_OPERATOR, body, position)[0]
        if token in "#'\"":
            raise _TooNew
        if depth == 0 and token in ("=", "!", ":", "}"):
            break
        depth += _DEPTH_CHANGES.get(token, 0)
        position += len(token)
    if "\\" in body[start:position]:
        raise _TooNew
    return position, version


def _expect(pattern: re.Pattern[str], text: str, position: int) -> re.Match[str]:
    if found := pattern.match(text, position):
        return found
    raise _TooNew
