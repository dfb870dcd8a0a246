"""TOML tables checked against dataclasses, so that a misspelt key is an error, not a default."""

import dataclasses
import math
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from bundler.base.diagnostics import Place, UserError, did_you_mean
from bundler.base.files import read_text

T = TypeVar("T")

_TYPE_NAMES = {str: "a string", int: "a whole number", float: "a number", bool: "true or false"}


class BadValue(ValueError):
    """Raised by a dataclass's `__post_init__` for a value of the right type that makes no sense."""

    def __init__(self, key: str, wanted: str) -> None:
        super().__init__(key, wanted)
        self.key, self.wanted = key, wanted


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        at = re.search(r" \(at line (\d+), column \d+\)", str(error))
        message = f"this is not valid TOML: {str(error).replace(at[0], '') if at else error}"
        hint = 'write one key a line, with text in quotes: title = "Chip Game"'
        raise UserError.of("toml", message, hint, Place(path, int(at[1]) if at else None)) from None


def from_table(cls: type[T], table: object, path: Path, key: str = "") -> T:
    """Build the dataclass `cls` from the table that stands under `key` in the file at `path`."""
    if not isinstance(table, dict):
        raise _wrong(path, key, "a table", table)
    types = cls.__annotations__
    prefix = f"{key}." if key else ""
    for name in table:
        if name not in types:
            hint = did_you_mean(name, types) or f"the keys are {', '.join(types)}"
            raise UserError.of(
                "unknown-key", f"unknown key '{prefix}{name}'", hint, place_of_key(path, name)
            )
    values = {name: _convert(types[name], table[name], path, prefix + name) for name in table}
    try:
        return cls(**values)
    except BadValue as bad:
        raise _wrong(path, prefix + bad.key, bad.wanted, table.get(bad.key)) from None


def _convert(wanted: Any, value: object, path: Path, key: str) -> object:
    shape, parts = get_origin(wanted), get_args(wanted)
    if shape in (Union, UnionType):  # TOML has no null, so `X | None` asks for X
        return _convert(next(part for part in parts if part is not NoneType), value, path, key)
    if shape is Literal:
        if not isinstance(value, str) or value.lower() not in parts:
            raise _wrong(path, key, " or ".join(f'"{part}"' for part in parts), value)
        return value.lower()
    if shape is tuple:
        if not isinstance(value, list):
            raise _wrong(path, key, "a list in square brackets", value)
        return tuple(_convert(parts[0], item, path, key) for item in value)
    if shape is Mapping:
        if not isinstance(value, dict):
            raise _wrong(path, key, "a table", value)
        return {
            _convert(parts[0], name, path, key): _convert(parts[1], item, path, f"{key}.{name}")
            for name, item in value.items()
        }
    if isinstance(wanted, type) and dataclasses.is_dataclass(wanted):
        return from_table(wanted, value, path, key)
    if wanted is float and type(value) is int:
        return float(value)
    if wanted is Any:
        return value
    if type(value) is not wanted or (isinstance(value, float) and not math.isfinite(value)):
        raise _wrong(path, key, _TYPE_NAMES[wanted], value)
    return value


def _wrong(path: Path, key: str, wanted: str, value: object) -> UserError:
    message = f"'{key}' must be {wanted}" + ("" if value is None else f", not {value!r}")
    return UserError.of("bad-value", message, place=place_of_key(path, key.rpartition(".")[2]))


def place_of_key(path: Path, name: str) -> Place:
    """Find the line that sets a key; tomllib keeps no positions."""
    lines = enumerate(read_text(path).split("\n"), 1)
    found = [number for number, line in lines if line.partition("=")[0].strip(" \t\"'") == name]
    return Place(path, found[0] if len(found) == 1 else None)
