"""Finding a library's names: by words, for `cp lib`, and exactly, for a forgotten import."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bundler.archive.library.contracts import Block, LibraryModule, Symbol, read_library
from bundler.archive.search.record import fold

_WORD_GAP = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")
_PLURAL = re.compile(r"(?<=\w{2}[^s])s$")
_LEAST_SHARE = 1 / 3  # of the best score; below it, a word is mentioned only in passing


class Entry(NamedTuple):
    module: LibraryModule
    symbol: Symbol

    @property
    def import_line(self) -> str:
        return f"from {self.module.name} import {self.symbol.name}"


def entries(modules: Sequence[LibraryModule]) -> list[Entry]:
    public = (module for module in modules if not module.is_private)
    return [Entry(module, symbol) for module in public for symbol in module.symbols]


def import_lines(roots: Sequence[Path], name: str) -> list[str]:
    """List the statements that would each bring `name` in from a library."""
    modules = read_library(roots, [], mentioning=name)
    return [entry.import_line for entry in entries(modules) if entry.symbol.name == name]


def search(modules: Sequence[LibraryModule], text: str) -> list[Entry]:
    """Return the entries that match well, the best first.

    One that lacks a word is kept only if it beats all that have every word.
    """
    words = [_PLURAL.sub("", word) for word in _words(text)]
    scored = [(entry, *_score(entry, words)) for entry in entries(modules)]
    scored.sort(key=lambda each: (not is_named(each[0], text), -each[1]))
    least = _LEAST_SHARE * max((score for _, score, _ in scored), default=0)
    best_whole = max((score for _, score, is_whole in scored if is_whole), default=0)
    return [
        entry
        for entry, score, is_whole in scored
        if is_named(entry, text) or (score > least and (is_whole or score > best_whole))
    ]


def is_named(entry: Entry, text: str) -> bool:
    """SegmentTree answers to `segment tree` and to `segment_tree`."""
    return "".join(_words(entry.symbol.name)) == "".join(_words(text))


def _score(entry: Entry, words: Sequence[str]) -> tuple[float, bool]:
    """Say how well an entry matches, and whether it has every word."""
    module, symbol = entry
    methods = (f"{method.name} {_text(method.contract)}" for method in symbol.methods)
    name = _spaced(symbol.name)
    weighted = [
        (12, f"{name} {_spaced(module.name.rpartition('.')[2])}"),
        (3, _spaced(_text(symbol.contract[:1]))),
        (2, _spaced(_text(module.about[:1]))),
        (1, _spaced(module.name, _text(symbol.contract), _text(module.about), *methods)),
    ]
    scores = [sum(weight for weight, text in weighted if f" {word}" in text) for word in words]
    if all(scores):
        return sum(scores), True
    if any(f" {word}" in name for word in words):  # SortedList, for `sorted set`
        return sum(scores) / len(words), False
    return (1 / len(name), True) if _abbreviates("".join(words), symbol.name) else (0, False)


def _abbreviates(text: str, name: str) -> bool:
    """`segtree` is made of the starts of words in LazySegmentTree."""
    starts = ["|".join(word[:n] for n in range(3, len(word) + 1)) for word in _words(name)]
    return bool(text and re.fullmatch("".join(f"(?:{each})?" for each in starts), text))


def _words(text: str) -> list[str]:
    return [fold(word) for word in _WORD_GAP.split(text) if word]


def _spaced(*texts: str) -> str:
    return "".join(f" {word}" for text in texts for word in _words(text))


def _text(blocks: Sequence[Block]) -> str:
    return " ".join(block.text for block in blocks if block.kind != "example")
