"""URLs, ids and the way between them. Each judge's forms are data, in templates/judges.toml."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from bundler.archive.atcoder_tasks import ATCODER, read_task, task_of
from bundler.archive.problem import Problem
from bundler.base.cache import digest
from bundler.base.diagnostics import UserError
from bundler.base.judges import IdForm, Judge, UrlForm

Form = TypeVar("Form", UrlForm, IdForm)

_LONGEST_NAME = 80
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)
# The parts of an unknown judge's URL that say nothing about which problem it is.
_FILLER = re.compile(r"(problem|task|contest|challenge)(s|a|set)?|.*\.(php|jsp|aspx?)|", re.I)
_DISPLAY_OPTION = re.compile(r"locale|lang|language|hl|tab|mobile|utm_\w+", re.IGNORECASE)
_VJUDGE_HOSTS = ("vjudge.net", "vjudge.net.cn")
# The names that vjudge has for a judge besides its key, and what to put before their ids.
_VJUDGE_NAMES = {
    "gym": ("codeforces", ""),
    "sgu": ("codeforces", "99999-"),
    "yosupo": ("librarychecker", ""),
    "洛谷": ("luogu", ""),
}


class Address(NamedTuple):
    """Where a problem lives: solutions/<judge>/<id> here, and `url` on the web if known."""

    judge: str
    id: str
    url: str = ""
    guessed: bool = False  # the id comes from a URL of no known form

    @property
    def name(self) -> str:
        return f"{self.judge}/{self.id}"


def is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


def from_url(url: str, judges: Mapping[str, Judge], judge: Judge | None = None) -> Address | None:
    """Return the problem that a URL names, or None if it names none.

    The host picks the judge unless `judge` is given. An unknown host becomes a judge's folder.
    """
    if not (parts := _split(url)):
        return None
    judge = judge or judge_of_url(url, judges)
    if not judge and (original := _behind_vjudge(parts, judges)):
        return original._replace(url=url)
    if judge and judge.urls:
        if not (found := _match_url(parts, judge)):
            return None
        form, values = found
        return Address(judge.key, _cased(judge, safe_name(_fill(judge, form.id, values))), url)
    return guess_from_url(url, judges, judge) if _guess_id(parts) else None


def guess_from_url(
    url: str, judges: Mapping[str, Judge], judge: Judge | None = None
) -> Address | None:
    """Make up an address for any http(s) URL that is known to be a problem's."""
    if not (parts := _split(url)):
        return None
    judge = judge or judge_of_url(url, judges)
    folder = judge.key if judge else _host_folder(parts)
    return Address(folder, _guess_id(parts) or "problem", url, guessed=True)


def problem_of_contest(url: str, title: str) -> str:
    """Turn Codeforces' page of a whole contest into that of the problem with this title."""
    contest = re.match(r"([^?#]*/(?:contest|gym)/\d+)/problems/?(?:[?#]|$)", url)
    index = re.match(r"\s*([A-Z]\w{0,3}|\d+)\. ", title)
    return f"{contest[1]}/problem/{index[1]}" if contest and index else url


def from_id(text: str, judges: Mapping[str, Judge], judge: Judge | None = None) -> Address | None:
    """Spell an id as its judge does. With no `judge`, only a distinctive id gives an answer."""
    for candidate in [judge] if judge else judges.values():
        forms = [form for form in candidate.ids if judge or form.distinctive]
        if found := _match(candidate, forms, _cased(candidate, text), r"\Z"):
            form, values = found
            id = safe_name(_fill(candidate, form.id, values))
            page = _fill(candidate, form.page, values)
            if candidate.key == ATCODER and (task := read_task(text.lower())):
                return Address(ATCODER, task[1], page.replace(id, task[1]))
            return Address(candidate.key, id, page)
    return Address(judge.key, _cased(judge, safe_name(text))) if judge else None


def judge_of_url(url: str, judges: Mapping[str, Judge]) -> Judge | None:
    host = f".{parts.hostname}" if (parts := _split(url)) else ""
    owners = (j for j in judges.values() if any(host.endswith(f".{h.lower()}") for h in j.hosts))
    return next(owners, None)


def page_url(problem: Problem) -> str:
    """Return the http(s) URL of a problem's statement, or "" if it is not known."""
    if _split(url := problem.metadata.url):
        if problem.judge_key.lower() == ATCODER:  # an earlier release may have made the id up
            return url.replace(f"/tasks/{problem.id}", f"/tasks/{task_of(problem.id)}")
        return url
    address = from_id(problem.id, problem.judges, problem.judge)
    return address.url if address else ""


def submit_url(problem: Problem) -> str:
    """Return the page to submit on: the statement if no better is known, else ""."""
    url = page_url(problem)
    judge = judge_of_url(url, problem.judges) or problem.judge
    if (parts := _split(url)) and (found := _match_url(parts, judge)):
        return _fill(judge, found[0].submit, found[1])
    return url


def fetch_url(url: str, judge: Judge) -> str:
    """Return where a script may download the problem at `url`, or "" if the judge allows none."""
    if (parts := _split(url)) and (found := _match_url(parts, judge)):
        return _fill(judge, found[0].fetch, found[1])
    return ""


def safe_name(text: str) -> str:
    """Make a folder name that every system takes. Texts that lose letters stay distinct."""
    name = re.sub(r"[^A-Za-z0-9_.-]+", "-", text).strip("-._")
    name = re.sub(r"\.{2,}", ".", name)
    if not name or not text.isascii() or len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 9]}-{digest(text)[:8]}".lstrip("-")
    device = _WINDOWS_DEVICE.match(name)
    return f"{device[0]}_{name[device.end() :]}" if device else name


def _split(url: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    return parts if is_url(url) and parts.hostname and url.isprintable() else None


def _behind_vjudge(parts: SplitResult, judges: Mapping[str, Judge]) -> Address | None:
    """Read /problem/CodeForces-406C as Codeforces' 406C, where that judge has a profile."""
    found = re.match(r"/problem/([^-/]+)-([^/]+)", unquote(parts.path))
    if not found or (parts.hostname or "").removeprefix("www.") not in _VJUDGE_HOSTS:
        return None
    key, prefix = _VJUDGE_NAMES.get(found[1].lower(), (found[1].lower(), ""))
    return from_id(prefix + found[2], judges, judges[key]) if key in judges else None


def _match_url(parts: SplitResult, judge: Judge) -> tuple[UrlForm, dict[str, str]] | None:
    rest = parts.path + (f"?{parts.query}" if parts.query else "")
    if not (found := _match(judge, judge.urls, rest, r"(?=[/?&]|\Z)")):
        return None
    form, values = found
    origin = f"{parts.scheme}://{parts.netloc}"
    return form, values | {"origin": origin, "url": origin + values["matched"]}


def _match(
    judge: Judge, forms: Iterable[Form], text: str, end: str
) -> tuple[Form, dict[str, str]] | None:
    for form in forms:
        try:
            found = re.match(f"(?:{form.match}){end}", text, re.IGNORECASE | re.ASCII)
        except re.error as error:
            raise _bad_form(judge, form.match, error.msg) from None
        if found:
            return form, {"id": found[0], **found.groupdict(""), "matched": found[0]}
    return None


def _fill(judge: Judge, template: str, values: Mapping[str, str]) -> str:
    try:
        return template.format_map(values)
    except (LookupError, ValueError, AttributeError):
        raise _bad_form(judge, template, f"it can use only {', '.join(values)}") from None


def _bad_form(judge: Judge, text: str, cause: str) -> UserError:
    hint = f"correct it under [tool.cpkit.judges.{judge.key}] or in templates/judges.toml"
    return UserError.of("bad-value", f"'{text}' in {judge.name}'s profile is wrong: {cause}", hint)


def _cased(judge: Judge, id: str) -> str:
    return {"upper": id.upper(), "lower": id.lower(), None: id}[judge.id_case]


def _host_folder(parts: SplitResult) -> str:
    name = safe_name((parts.hostname or "").removeprefix("www."))
    return name if "." in name else f"{name}.host"  # a dot keeps it from shadowing a package


def _guess_id(parts: SplitResult) -> str:
    route = parts.fragment if "/" in parts.fragment else ""  # as single-page sites have
    words = [unquote(word) for word in f"{parts.path}/{route}".split("/")]
    words = [word for word in words if not _FILLER.fullmatch(word)]
    words += [value for key, value in parse_qsl(parts.query) if not _DISPLAY_OPTION.fullmatch(key)]
    return safe_name("-".join(words)) if words else ""
