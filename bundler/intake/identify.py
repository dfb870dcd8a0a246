"""Telling which problem is meant, from what the user typed or from the names on a path."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from bundler.archive.ids import Address, from_id, from_url, is_url, judge_of_url, safe_name
from bundler.archive.judge_names import key_named, with_judge_key
from bundler.base.diagnostics import UsageError
from bundler.base.judges import GENERIC, Judge, find_judge
from bundler.intake.casefiles import CASE_FOLDERS

MAIN_NAMES = ("solution", "main", "sol", "solve")
# A file of such a name is told by its folder.
_NAMELESS = {*MAIN_NAMES, "samples", "sample", "tests", "data", "page", "index", "readme"}
_NAMELESS |= {"notes", "editorial", "writeup"}
_URL = re.compile(r"https?://[^\s<>\"'`)\]]+")
_FOLDERS_LOOKED_AT = 4


def typed_address(text: str, judges: Mapping[str, Judge], judge: Judge | None) -> Address:
    """Understand a URL, `judge/id` or an id, for a problem that need not exist yet."""
    text = text.strip()
    if url := typed_url(text, judges):
        if address := from_url(url, judges, judge):
            return address
        hint = "give one problem's page; for a whole contest use `cp listen`"
        raise UsageError.of("bad-url", f"'{text}' is not a problem's URL", hint)
    if "/" in text or not judge or judge.key == "codeforces":  # on Luogu, CF1866L is an id
        text = with_judge_key(text, judges)
    if not judge and (address := from_id(text, judges)):
        return address
    head, slash, rest = text.rstrip("/").partition("/")
    if slash and (named := judge_named(head, judges)):
        if judge and judge is not named:
            raise UsageError.of("bad-id", f"'{text}' and --judge name different judges")
        judge, text = named, rest
    elif slash and not judge:
        judge, text = Judge(head) if _is_host(head) else find_judge(judges, head), rest
    if not judge:
        hint = f"write JUDGE/{text} or add --judge JUDGE; the judges are {', '.join(judges)}"
        raise UsageError.of("which-judge", f"'{text}' does not tell its judge", hint)
    address = from_id(text, judges, judge)
    if address and not address.url and from_id(f"{text}A", {judge.key: judge}):
        hint = f"name its problems, as in `cp new {text}A {text}B`, or use `cp listen`"
        raise UsageError.of("bad-id", f"'{text}' is a whole contest", hint)
    if not address or not (address.url or address.id.lower() == text.lower()):
        hint = "use letters, digits, '_' and '-', or give the problem's URL"
        raise UsageError.of("bad-id", f"'{text}' is not an id on {judge.name or judge.key}", hint)
    return address


def typed_url(text: str, judges: Mapping[str, Judge]) -> str:
    """Return the text as a URL, or "" if it is none. A judge's host may lack its https://."""
    if is_url(text := text.strip()):
        return text
    return f"https://{text}" if judge_of_url(f"https://{text}", judges) else ""


def judge_named(word: str, judges: Mapping[str, Judge]) -> Judge | None:
    key = key_named(word, judges)
    return judges[key] if key else None


def _is_host(word: str) -> bool:
    return "." in word and safe_name(word) == word


@dataclass(frozen=True)
class Namer:
    """Names the problems of one import."""

    judges: Mapping[str, Judge]
    judge: Judge | None = None  # for names that do not tell theirs
    forced: Address | None = None

    def by_distinctive_name(self, path: Path) -> Address | None:
        """Read names that can be nothing else: 1866L.py, 1866/L.py, abc300/a/main.py."""
        judge = self.judge_for(path)
        among = {judge.key: judge} if judge and judge is not self.judge else self.judges
        return next(filter(None, (from_id(text, among) for text in _spellings(path))), None)

    def by_name(self, path: Path, likely: Judge | None = None) -> Address | None:
        """Also read names that need their judge: kattis/twostones.py, cses/1068_weird.py."""
        if address := self.by_distinctive_name(path):
            return address
        if not (judge := self.judge_for(path) or likely) or not (name := self.own_name(path)):
            return None
        for text in (name, *_spellings(path)):
            if (address := from_id(text, self.judges, judge)) and address.url:
                return address
        return from_id(name, self.judges, judge) if judge is self.judge or not judge.ids else None

    def by_links(self, text: str) -> Address | None:
        """Return the problem that a text links to, if it links to just one."""
        urls = (url.rstrip(".,;") for url in _URL.findall(text))
        found = [from_url(url, self.judges) for url in urls if judge_of_url(url, self.judges)]
        by_name = {address.name: address for address in reversed(found) if address}
        return next(iter(by_name.values())) if len(by_name) == 1 else None

    def as_last_resort(self, path: Path) -> Address | None:
        judge, name = self.judge_for(path), self.own_name(path)
        return Address(judge.key if judge else GENERIC, safe_name(name)) if name else None

    def judge_for(self, path: Path) -> Judge | None:
        """The judge that --judge names, or else one of the nearest folders."""
        folders = reversed(path.parts[-1 - _FOLDERS_LOOKED_AT : -1])
        named = (judge_named(name, self.judges) for name in folders)
        return self.judge or next(filter(None, named), None)

    def judge_of_links(self, text: str) -> Judge | None:
        found = {j.key for url in _URL.findall(text) if (j := judge_of_url(url, self.judges))}
        return self.judges[found.pop()] if len(found) == 1 else None

    def own_name(self, path: Path) -> str:
        *_, parent, name = _names(path)
        if judge_named(name, self.judges):
            return ""
        is_index = re.fullmatch(r"[A-Za-z]\d?", name) and not judge_named(parent, self.judges)
        return f"{parent}-{name}" if is_index else name


def stem_of(path: Path) -> str:
    """Drop a file's suffix, and the " (1)" of a second download."""
    return re.sub(r" ?\(\d+\)$", "", path.name if path.is_dir() else path.stem)


def is_nameless(path: Path) -> bool:
    return stem_of(path).lower() in _NAMELESS


def _names(path: Path) -> list[str]:
    names = ["", "", *path.parts[-4:-1], stem_of(path)]
    is_case_folder = names[-1] in CASE_FOLDERS and path.is_dir()
    if is_case_folder or is_nameless(path) or names[-1].lower() == names[-2].lower():
        names.pop()
    return names


def _spellings(path: Path) -> Iterator[str]:
    *_, parent, name = (re.sub(r"(?i)^(cf|codeforces)[-_ ]?(?=\d)", "", n) for n in _names(path))
    yield name
    yield f"{parent}/{name}"
    # An id and then a title. Three digits are asked for, or 2d_prefix_sums.py would be problem 2D.
    if found := re.match(r"(?i)([a-z]{0,3}\d{3,}(?:[-_ ]?[a-z]\d?)?)[-_. ]", name):
        yield found[1]
    if found := re.match(r"(?i)([a-z]\d?)[-_. ]", name):
        yield f"{parent}/{found[1]}"
