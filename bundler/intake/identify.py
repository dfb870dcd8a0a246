"""Telling which problem is meant, from what the user typed or from the names on a path."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from bundler.archive.atcoder_tasks import ATCODER, held_together, read_task, starts_at_c
from bundler.archive.ids import Address, from_id, from_url, is_url, judge_of_url, safe_name
from bundler.archive.judge_names import key_named, with_judge_key
from bundler.base.cache import digest
from bundler.base.diagnostics import UsageError
from bundler.base.judges import GENERIC, Judge, find_judge
from bundler.intake.casefiles import CASE_FOLDERS
from bundler.intake.disk.tool_records import Records
from bundler.intake.file_names import (
    INDEX,
    is_nameless,
    neighbours,
    telling_folders,
    version_of,
)

_URL = re.compile(r"https?://[^\s<>\"'`)\]]+")
_LETTER = re.compile(r"(?i)[a-z]\d?|ex")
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
    # These come from a survey of all that is imported.
    linked: Mapping[Path, Address] = field(default_factory=dict)
    doubted: Mapping[Path, Address] = field(default_factory=dict)  # links that others have too
    usual: Mapping[Path, Judge | None] = field(default_factory=dict)  # by folder

    @cached_property
    def records(self) -> Records:
        return Records(self.judges)

    def by_id(self, path: Path) -> Address | None:
        """Take the id that a tool recorded, or else one in the path."""
        record = self.records.of(path)
        return record.address if record else self.by_distinctive_name(path)

    def by_distinctive_name(self, path: Path) -> Address | None:
        """Read names that can be nothing else: 1866L.py, 1866/L.py, abc300/a/main.py."""
        judge = self.judge_for(path)
        among = {judge.key: judge} if judge and judge is not self.judge else self.judges
        for text in _spellings(path):
            if address := from_id(text, among):
                return from_id(_as_its_neighbours(text, path), among) or address
        return None

    def by_name(self, path: Path, likely: Judge | None = None) -> Address | None:
        """Also read names that need their judge: kattis/twostones.py, cses/1068_weird.py."""
        if address := self.by_distinctive_name(path):
            return address
        if not (judge := self.judge_for(path) or likely) or not (name := self.own_name(path)):
            return None
        if judge.key == "kattis" and name == _names(path)[-1]:  # its ids are titles run together
            name = re.sub(r"[\s_'-]", "", name)
        for text in (name, *_spellings(path)):
            if (address := from_id(text, self.judges, judge)) and address.url:
                return address
        return from_id(name, self.judges, judge) if judge is self.judge or not judge.ids else None

    def by_place(self, path: Path) -> Address | None:
        """Name B.py or 001.py after its folder, if the judge is known or there are more such."""
        own = _own_path(path)
        if not _index_of(own):
            return None
        has_more = any(_index_of(other) not in ("", _index_of(own)) for other in neighbours(own))
        return self.as_last_resort(path) if has_more or self.likely_judge(path) else None

    def by_links(self, text: str) -> Address | None:
        """Return the problem that a text links to, if it links to just one."""
        urls = (url.rstrip(".,;") for url in _URL.findall(text))
        found = [from_url(url, self.judges) for url in urls if judge_of_url(url, self.judges)]
        by_name = {address.name: address for address in reversed(found) if address}
        return next(iter(by_name.values())) if len(by_name) == 1 else None

    def as_last_resort(self, path: Path) -> Address | None:
        judge, name = self.likely_judge(path), self.own_name(path)
        *_, parent, own = _names(path)
        if _index_of(_own_path(path)) and not judge_named(parent, self.judges):
            is_version = judge and judge.key == ATCODER and re.fullmatch(r"(?i)[a-z]\d", own)
            if is_version and own[0].lower() in map(_index_of, neighbours(path)):
                own = own[0]
            name = f"{parent}-{own}"
        if not name:
            return None
        return Address(judge.key if judge else GENERIC, _folder_name(name, judge))

    def longer_ids(self, path: Path, address: Address) -> tuple[str, ...]:
        """Spell a name with more and more of its folders. The last is for this path alone."""
        *folders, _ = _names(path)
        if address.id.lower().startswith(f"{safe_name(folders[-1])}-".lower()):
            folders.pop()
        texts = ["-".join([*folders[-n:], address.id]) for n in (1, 2)]
        texts.append(f"{address.id}-{digest(*folders)[:8]}")
        return tuple(_folder_name(text, self.judges.get(address.judge)) for text in texts)

    def origin(self, path: Path) -> tuple[str, ...]:
        """This is the same for the versions of one program."""
        return tuple(map(str.lower, _names(path)))

    def likely_judge(self, path: Path) -> Judge | None:
        if path in self.doubted:
            return self.judge_for(path) or self.judges.get(self.doubted[path].judge)
        usual = (self.usual[folder] for folder in path.parents if folder in self.usual)
        return self.judge_for(path) or next(usual, None)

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
        is_index = _LETTER.fullmatch(name) and not judge_named(parent, self.judges)
        return f"{parent}-{name}" if is_index else name


def _folder_name(text: str, judge: Judge | None) -> str:
    name, case = safe_name(text), judge.id_case if judge else None
    return name.lower() if case == "lower" else name.upper() if case else name


def _own_path(path: Path) -> Path:
    """Return the file, or its folder if that has the problem's name."""
    is_case_folder = path.name in CASE_FOLDERS and path.is_dir()
    is_namesake = version_of(path).base.lower() == path.parent.name.lower()
    return path.parent if is_case_folder or is_namesake or is_nameless(path) else path


def _index_of(path: Path) -> str:
    """Return "b" for B.py, and "005" for 005_01.py."""
    index = re.sub(r"[-_]\d{1,2}$", "", version_of(path).base.lower())
    return index if INDEX.fullmatch(index) else ""


def _names(path: Path) -> list[str]:
    """List the folders above a problem, and last its own name."""
    own = [version_of(path).base] if _own_path(path) == path else []
    return ["", "", "", *telling_folders(path), *own]


def _spellings(path: Path) -> Iterator[str]:
    *_, series, parent, name = _names(path)
    if re.fullmatch(r"(?i)a[bghr]c/\d{1,3}", f"{series}/{parent}"):
        parent = series + parent
    parent, name = _plain(parent), _plain(name)
    yield name
    yield f"{parent}/{name}"
    # An id and then a title. Three digits are asked for, or 2d_prefix_sums.py would be problem 2D.
    if found := re.match(r"(?i)([a-z]{0,3}\d{3,}(?:[-_ ]?(?:ex|[a-z]\d?))?)[-_. ]", name):
        yield found[1]
    if found := re.match(r"(?i)(ex|[a-z]\d?)[-_. ]", name):
        yield f"{parent}/{found[1]}"
    # On AtCoder, D2 is a second try at D.
    for text in (name, f"{parent}/{name}"):
        if found := re.match(r"(?i)(a[bghr]c\d{3}[-_/ ]?(?:ex|[a-z]))\d\d?(?![^-_. ])", text):
            yield found[1]


def _plain(name: str) -> str:
    """Spell CF_1866 as 1866, and ABC 42 as ABC042."""
    name = re.sub(r"(?i)^(cf|codeforces)[-_ ]?(?=\d)", "", name)
    return re.sub(r"(?i)^(a[bghr]c)[-_ ]?(\d{1,3})(?!\d)", lambda m: m[1] + m[2].zfill(3), name)


def _as_its_neighbours(text: str, path: Path) -> str:
    """ARC 058's problems are C to F, or by their ids a to d. The others tell which is meant."""
    if not ((task := read_task(text.lower())) and starts_at_c(contest := task[0])):
        return text
    near = (other for other in neighbours(_own_path(path)) if contest[4:] in str(other))
    texts = (each.lower() for other in near for each in _spellings(other))
    letters = {each[-1] for each in texts if (read_task(each) or [""])[0] == contest}
    letter = text[-1].lower()
    if letters & {"e", "f"}:  # A and B are then those of the ABC
        return f"{held_together(contest)[letter > 'b']}/{letter}"
    return f"{contest}_{letter}" if letters & {"a", "b"} else text
