"""Write-ups: Markdown, or the plain text that a paste leaves of it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from bundler.archive.ids import Address, from_id, from_url
from bundler.archive.problem import NOTES, SOLUTION
from bundler.base.diagnostics import Place
from bundler.intake.disk.plain_text.lines import FENCE
from bundler.intake.disk.plain_text.recover import as_markdown
from bundler.intake.identify import Namer, judge_named
from bundler.intake.incoming_problem import Arrival, Unrecognised, number, syntax_fault

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # all strings: index N is not "false"
_HEAD = 8192  # characters in which metadata is looked for
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_LOOSE_KEY = re.compile(
    r"\b(title|url|tags|rating|verified|codeforces_contest|codeforces_index)\**:\**[ \t]*"
    r'("(?:[^"\\\n]|\\.)*"|\[[^\]\n]*\]|[^\n]*?(?= +(?:\w+|Solve time):| +-{3}| *$))',
    re.IGNORECASE | re.MULTILINE,
)
_FIRST_KEY = re.compile(r"\s*(---\s+)?(title|name|problem|description): ")
_PROSE = re.compile(r"\n\n|\s## |\n\|")  # a "---" after this is a rule, and closes nothing
_FOLDED_HEADING = re.compile(r" (#{2,3} (?:[A-Z][a-z]+ ?){1,2}?)(?= ##| [A-Z][a-z]* [a-z$])")
_HEADLINE = re.compile(
    r"(?:(?P<judge>[A-Za-z]+) )?(?P<id>\w+)(?:(?: [-\u2013\u2014]|[:.]) +(?P<title>.*))?"
)
_SOLUTION_HEADING = re.compile(r"(?i)\W*(python\s?3?\s(solution|code)|solution\sin\spython)\W*")
_SENTENCE = re.compile(r"[A-Z][a-z]*,?( [a-z]+,?){2}.*|([A-Z][a-z]+ ?){2,}")
_CODE_OR_ESCAPE = re.compile(  # half a surrogate pair is no letter, and stays as it is written
    r"(?s)```.*?(?:```|\Z)|`[^`\n]*`"
    r"|(\\u(?i:d[89ab][0-9a-f]{2}(?-i:\\u)d[c-f][0-9a-f]{2}|(?!00[0-9]|d[89a-f])[0-9a-f]{4}))"
)
_FIXED_TAGS = ("codeforces", "competitive-programming", "-")
_HYPHENATED_TAGS = ("2-sat", "meet-in-the-middle")


@dataclass(frozen=True, slots=True)
class _Code:
    text: str
    line: int  # where it starts in the file
    heading: str = ""
    is_fenced: bool = True
    is_cut_off: bool = False


def read_writeup(text: str, path: Path, namer: Namer, *, is_named: bool) -> Arrival:
    keys, body, fault = _split(text)
    if not text.strip():
        raise Unrecognised.of("not-a-problem", "it is empty", place=Place(path))
    headline = _text(keys, "title", "name") or _headline(body)
    address = namer.forced or _identify(keys, headline, body, path, namer)
    if is_named or (path.suffix.lower() != ".txt" and not path.name.startswith("_")):
        by_name = namer.by_distinctive_name(path) or namer.by_links(body[:1000])
        address = address or by_name or namer.by_name(path)
    address = address or (namer.as_last_resort(path) if is_named else None)
    if not address:
        hint = "name it with --as JUDGE/ID"
        raise Unrecognised.of("which-problem", "no problem is named in it", hint, Place(path))
    arrival = Arrival(address, source=path)
    if fault:
        arrival.warn("front-matter", f"{fault}, so the metadata was picked out of the text")
    _describe(arrival, keys, headline)
    if body.strip():
        arrival.files[NOTES] = (_unescape(as_markdown(body.strip())) + "\n").encode()
    blocks = list(_fenced_blocks(text))
    _take_solution(arrival, _solution_blocks(blocks) or _unfenced_solution(text))
    if SOLUTION in arrival.files and _text(keys, "verified").lower() in ("false", "no"):
        arrival.facts["status"] = "attempted"
    last_line = text.rstrip().rpartition("\n")[2]
    if (blocks and blocks[-1].is_cut_off) or re.search(r"( [a-z]+){3},?$", last_line[-200:]):
        arrival.warn("cut-off", "the text seems to be cut off", line=text.rstrip().count("\n") + 1)
    return arrival


def _split(text: str) -> tuple[dict[str, Any], str, str]:
    """Return the metadata, the body, and what is wrong with the front matter."""
    head = text[:_HEAD]
    if front := _FRONT_MATTER.match(head):
        body = text[front.end() :]
        try:
            keys = yaml.load(front[1], _LOADER)
        except (yaml.YAMLError, RecursionError):
            keys = None
        if not isinstance(keys, dict):
            body = text if _PROSE.search(front[1]) else body
            return _loose_keys(head), body, "its front matter is not valid YAML"
        if "codeforces_contest:" in (description := _text(keys, "description")):
            return _loose_keys(description) | keys, body, "its front matter is folded into one line"
        return keys, body, ""
    end = re.search(r"\s---\s", head[4:])
    if _FIRST_KEY.match(head) and end and not _PROSE.search(head[: end.start()]):
        first, newline, rest = text[4 + end.end() :].partition("\n")
        first = _FOLDED_HEADING.sub(r"\n\n\1\n", first)
        fault = "its front matter is folded or has lost a '---'"
        return _loose_keys(head), first.replace("\n ", "\n") + newline + rest, fault
    return _loose_keys("\n".join(head.split("\n")[:15])), text, "it has no front matter"


def _loose_keys(text: str) -> dict[str, Any]:
    """Find `key: value` wherever it stands. The first of each key wins."""
    keys: dict[str, Any] = {}
    for key, value in _LOOSE_KEY.findall(text.replace("\xa0", " ")):
        try:
            parsed = yaml.load(value, _LOADER) if value.startswith(tuple("\"'[")) else value
        except (yaml.YAMLError, RecursionError):
            continue
        keys.setdefault(key.lower(), parsed)
    return keys


def _text(keys: dict[str, Any], *names: str) -> str:
    return next((keys[name].strip() for name in names if isinstance(keys.get(name), str)), "")


def _headline(body: str) -> str:
    """Return the first line if it is a top heading, or reads like `CF 1719A - Chip Game`."""
    line = body.lstrip()[:300].partition("\n")[0].replace("\xa0", " ")
    text = re.sub(r"^\[(.*)\]\(.*\)$", r"\1", line.strip("#* "))
    found = _HEADLINE.fullmatch(text)
    is_id = found and (found["id"].isupper() or re.search(r"\d", found["id"]))
    return text if line.startswith("# ") or (found and is_id and found["title"]) else ""


def _identify(
    keys: dict[str, Any], headline: str, body: str, path: Path, namer: Namer
) -> Address | None:
    judges = namer.judges
    if address := from_url(_text(keys, "url", "link"), judges):
        return address
    contest = _text(keys, "codeforces_contest", "contest_id")
    index = _text(keys, "codeforces_index", "problem_index")
    numbered = judges.get("codeforces") if contest.isdigit() else None
    if contest and index and (address := from_id(f"{contest}/{index}", judges, numbered)):
        return address
    for text in (_text(keys, "problem"), headline):
        if found := _HEADLINE.fullmatch(text):
            judge = judge_named(found["judge"] or "", judges)
            if not judge and (found["title"] or "").lower() == "editorial":  # as on a judge's forum
                judge = namer.judge_for(path) or namer.judge_of_links(body)
            if (address := from_id(found["id"], judges, judge)) and address.url:
                return address
    return None


def _describe(arrival: Arrival, keys: dict[str, Any], headline: str) -> None:
    found = _HEADLINE.fullmatch(headline)
    if found and found["id"].lower() == arrival.address.id.lower().replace("-", ""):
        headline = _text(keys, "name") or found["title"] or ""
    if headline.lower() == "editorial":
        headline = ""
    arrival.set_title(_unescape(headline))
    arrival.set_limits(number(keys.get("time_limit")), number(keys.get("memory_limit")))
    arrival.set_rating(number(keys.get("rating")))
    listed = keys.get("tags", [])
    listed = listed.split(",") if isinstance(listed, str) else listed
    tags = [
        tag.strip() for tag in listed if isinstance(tag, str) and tag.strip() not in _FIXED_TAGS
    ]
    if arrival.address.judge == "codeforces":  # back to the judge's own spelling
        tags = [tag if tag in _HYPHENATED_TAGS else tag.replace("-", " ") for tag in tags]
    arrival.set_tags(tags)
    if "title" not in arrival.facts:
        arrival.warn("no-title", "it gives no title", "set title in problem.toml")


def _unescape(text: str) -> str:
    r"""Turn a literal \u00e9 back into its letter, outside code."""

    return _CODE_OR_ESCAPE.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text)


def _fenced_blocks(text: str) -> Iterator[_Code]:
    """Yield the blocks that are, or may be, Python."""
    heading = ""
    lines = enumerate(text.split("\n"), 1)
    for start, line in lines:
        if re.match(r" {0,3}#", line) or _SOLUTION_HEADING.fullmatch(line[:100]):
            heading = line
        elif fence := FENCE.fullmatch(line[:200]):
            indent, mark, language = fence.groups()
            code, is_cut_off = [], True
            for _, inner in lines:
                if inner.strip().startswith(mark) and not inner.strip(f" \t{mark}"):
                    is_cut_off = False
                    break
                code.append(inner.removeprefix(indent))
            is_python = language.lower().startswith("py")
            if is_python or (not language and _SOLUTION_HEADING.fullmatch(heading[:100])):
                yield _Code("\n".join(code), start + 1, heading, is_cut_off=is_cut_off)


def _solution_blocks(blocks: list[_Code]) -> list[_Code]:
    for pattern in ("python", "solution|code|implementation"):
        chosen = [block for block in blocks if re.search(pattern, block.heading.lower())]
        if chosen := [block for block in chosen if "test" not in block.heading.lower()]:
            return chosen
    return []


def _unfenced_solution(text: str) -> list[_Code]:
    """Find code that lost its fences: from the heading up to the next sentence or heading."""
    lines = text.split("\n")
    for start, line in enumerate(lines, 1):
        if _SOLUTION_HEADING.fullmatch(line[:100]):
            ends = (n for n in range(start, len(lines)) if _is_prose(lines[n]))
            code = "\n".join(lines[start : next(ends, len(lines))])
            is_bare = code.strip() and "```" not in code
            return [_Code(code, start + 1, is_fenced=False)] if is_bare else []
    return []


def _is_prose(line: str) -> bool:
    return line.startswith("## ") or bool(
        _SENTENCE.fullmatch(line[:300].replace("\xa0", " ")) and syntax_fault(line)
    )


def _take_solution(arrival: Arrival, blocks: list[_Code]) -> None:
    hint = f"the text is in {NOTES}; `cp new {arrival.address.name}` starts a {SOLUTION}"
    code = max(blocks, key=lambda block: (block.is_cut_off, len(block.text)), default=None)
    if not code or not code.text.strip():
        arrival.warn("no-solution", "it holds no Python solution", hint)
        return
    source = code.text.replace("\xa0", " ") if syntax_fault(code.text) else code.text
    if code.is_cut_off:
        arrival.warn("no-solution", "its code is cut off, so it was not taken", hint, code.line)
    elif fault := syntax_fault(source):
        cause = "has lost its indentation" if "indented block" in fault[0] else "does not parse"
        message = f"its code {cause}, so it was not taken: {fault[0].partition(' on line')[0]}"
        arrival.warn("no-solution", message, hint, code.line + fault[1] - 1)
    else:
        arrival.files[SOLUTION] = (source.strip("\n") + "\n").encode()
        if len(blocks) > 1 or not code.is_fenced:
            doubt = "is the longest of several" if code.is_fenced else "had no fences around it"
            message = f"the code taken as {SOLUTION} {doubt}"
            arrival.warn("unsure-solution", message, "check that it is the whole one", code.line)
