"""Problem pages of Codeforces, AtCoder, CSES and Kattis, and CodeChef's JSON for a problem."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from bundler.archive.ids import Address, problem_of_contest
from bundler.base.diagnostics import Place, UserError
from bundler.intake.incoming_problem import Arrival, Sample, number
from bundler.intake.web.html import (
    after,
    block_text,
    megabytes,
    prose_of,
    samples_of,
    seconds,
    text_of,
)
from bundler.intake.web.judging_rules import read_rules
from bundler.intake.web.statement_text import statement_text

# Given a judge and the URLs that a page suggests for itself, best first, say which problem it is.
Locator = Callable[[str, list[str]], Address]

_UNDECODED = "\N{REPLACEMENT CHARACTER}".encode()  # what the parser puts for a stray byte
_STANDARD_STREAM = re.compile(r"standard|std(in|out)|стандартный|$", re.IGNORECASE)
_INTERACTION = re.compile(r"interaction|протокол взаимодействия", re.IGNORECASE)
_ATCODER_INTERACTIVE = re.compile(
    r"this (problem |task )?is an? (interactive|reactive)|インタラクティブな問題", re.IGNORECASE
)
# The headings of samples. Contests before 2016 each had their own wording.
_ATCODER_OUTPUT = re.compile(
    r"sample output|output (example|for (the )?sample)"
    r"|出力例|サンプル出力|入力例.{0,6}に対する出力",
    re.IGNORECASE,
)
_ATCODER_INPUT = re.compile(r"sample input|input example|入力例|サンプル入力", re.IGNORECASE)


def read_page(data: bytes, locate: Locator, source: Path | None = None) -> list[Arrival]:
    """Return the problems on a page: none if it is not a statement of a judge that we know."""
    page = _Page(data, locate, source)
    for reader in (_codeforces, _atcoder, _cses, _kattis):
        if arrivals := list(reader(page)):
            return [_checked(arrival) for arrival in arrivals]
    return []


def read_codechef(reply: object, locate: Locator, source: Path | None = None) -> list[Arrival]:
    match reply:
        case {"problem_code": str(code), "problem_name": str(name), **rest}:
            contest = rest.get("contest_code")
        case _:
            return []
    prefix = f"/{contest}" if contest and contest != "PRACTICE" else ""
    address = locate("codechef", [f"https://www.codechef.com{prefix}/problems/{code}"])
    arrival = Arrival(address, has_exact_samples=True, start_solution=True, source=source)
    arrival.set_title(name)
    arrival.set_limits(number(rest.get("max_timelimit")), None)
    arrival.set_rating(number(rest.get("difficulty_rating")))
    components = rest.get("problemComponents")
    arrival.samples = list(_codechef_samples(components, source))
    read_rules(_codechef_statement(components) or str(rest.get("body")), arrival)
    if isinstance(components, dict):
        headed = {"statement": "", "inputFormat": "## Input", "constraints": "## Constraints"}
        parts = (
            f"{title}\n{components[key]}\n" for key, title in headed.items() if components.get(key)
        )
        arrival.statement = "\n".join(parts)
    return [_checked(arrival)]


class _Page:
    def __init__(self, html: bytes, locate: Locator, source: Path | None) -> None:
        self.tree = LexborHTMLParser(html, encoding=True)
        self._locate, self._source = locate, source
        self._own_urls = [
            *re.findall(r"<!-- saved from url=\(\d+\)(\S+)", (self.tree.html or "")[:2000]),
            *self._values('meta[property="og:url"]', "content"),
            *self._values('link[rel="canonical"]', "href"),
        ]

    def links(self, selector: str, pattern: str) -> list[str]:
        """Return the first group of `pattern` in the path of each link that it matches."""
        paths = (re.sub(r"^(https?:)?//[^/]*", "", url) for url in self._values(selector, "href"))
        return [found[1] for path in paths if (found := re.match(pattern, path))]

    def arrival(self, judge: str, title: str, urls: list[str]) -> Arrival:
        address = self._locate(
            judge, [problem_of_contest(url, title) for url in self._own_urls] + urls
        )
        arrival = Arrival(address, has_exact_samples=True, start_solution=True, source=self._source)
        arrival.set_title(title)
        return arrival

    def _values(self, selector: str, attribute: str) -> list[str]:
        return [node.attributes.get(attribute) or "" for node in self.tree.css(selector)]


def _codeforces(page: _Page) -> Iterator[Arrival]:
    """A contest's "complete problemset" page holds several statements."""
    contests = page.links("a", r"([\w/]*/(?:contest|gym)/\d+)/(?:submit|status|standings)\b")
    named = re.findall(r"- (\d+)([A-Z]\d*) -", text_of(page.tree.css_first("title")))
    statements = [s for s in page.tree.css(".problem-statement") if s.css_first(".header > .title")]
    for statement in statements:
        title = text_of(statement.css_first(".header > .title"))
        urls = [f"/problemset/problem/{contest}/{index}" for contest, index in named]
        urls += [f"{contest}/problem/{title.partition('.')[0]}" for contest in contests]
        arrival = page.arrival("codeforces", title, [f"https://codeforces.com{u}" for u in urls])
        arrival.set_limits(
            seconds(_property(statement, "time-limit")),
            megabytes(_property(statement, "memory-limit")),
        )
        for side in ("input", "output"):
            if not _STANDARD_STREAM.match(name := _property(statement, f"{side}-file")):
                arrival.set_file(f"{side}_file", name.partition(" ")[0])
        if any(_INTERACTION.fullmatch(text_of(node)) for node in statement.css(".section-title")):
            arrival.facts["interactive"] = True
        if len(statements) == 1:
            tags = [text_of(node) for node in page.tree.css(".tag-box")]
            arrival.set_rating(next(filter(None, (number(t[1:]) for t in tags if t[:1] == "*")), 0))
            arrival.set_tags(tag for tag in tags if not tag.startswith("*"))
        arrival.samples = samples_of(statement.css(".sample-test pre"))
        read_rules(prose_of(statement), arrival)
        arrival.statement = statement_text(statement)
        yield arrival


def _property(statement: LexborNode, name: str) -> str:
    node = statement.css_first(f".header .{name}")
    label = text_of(node.css_first(".property-title")) if node else ""
    return text_of(node).removeprefix(label).strip()


def _atcoder(page: _Page) -> Iterator[Arrival]:
    if not (statement := page.tree.css_first("#task-statement")):
        return
    tasks = page.links("span.h2 a", r"(/contests/[\w-]+/tasks/[\w-]+)")
    title = text_of(page.tree.css_first("span.h2") or page.tree.css_first("h2"), deep=False)
    arrival = page.arrival("atcoder", title, [f"https://atcoder.jp{task}" for task in tasks])
    text = text_of(page.tree.body)
    arrival.set_limits(
        seconds(after("Time Limit|時間制限", text)),
        megabytes(after("Memory Limit|メモリ制限", text)),
    )
    if _ATCODER_INTERACTIVE.search(text_of(statement)):
        arrival.facts["interactive"] = True
    arrival.samples = _atcoder_samples(statement)
    read_rules(prose_of(statement), arrival)
    arrival.statement = statement_text(statement)
    yield arrival


def _atcoder_samples(statement: LexborNode) -> list[Sample]:
    """Each language repeats every sample, so they are gathered by number."""
    inputs: dict[int, str] = {}
    outputs: dict[int, str] = {}
    seen: Counter[str] = Counter()
    heading = ""
    for node in statement.traverse():
        if node.tag in ("h1", "h2", "h3", "h4", "h5") or _is_atcoder_label(node):
            heading = text_of(node)
        elif node.tag == "pre" and "source-code" not in (node.attrs.get("class") or ""):
            seen[heading] += 1
            digits = re.search(r"\d{1,9}", heading)
            index = int(digits[0]) if digits else seen[heading]
            if _ATCODER_OUTPUT.match(heading):
                outputs.setdefault(index, block_text(node))
            elif _ATCODER_INPUT.match(heading):
                inputs.setdefault(index, block_text(node))
            heading = ""
    return [Sample.of_text(input, outputs.get(index)) for index, input in inputs.items()]


def _is_atcoder_label(node: LexborNode) -> bool:
    """The oldest pages head a sample with a paragraph, such as `入力例 1:`."""
    text = text_of(node) if node.tag == "p" else ""
    is_label = re.fullmatch(r"[^.,。、]{1,40}", text)
    return bool(is_label and (_ATCODER_INPUT.match(text) or _ATCODER_OUTPUT.match(text)))


def _cses(page: _Page) -> Iterator[Arrival]:
    if not (limits := text_of(page.tree.css_first("ul.task-constraints"))):
        return
    tasks = page.links("a.current", r"(/[\w-]+/task/\w+)")
    title = text_of(page.tree.css_first(".title-block > h1"))
    arrival = page.arrival("cses", title, [f"https://cses.fi{task}" for task in tasks])
    arrival.set_limits(
        seconds(after("Time limit", limits)), megabytes(after("Memory limit", limits))
    )
    content = page.tree.css_first(".content") or page.tree.body
    nodes = list(content.traverse()) if content else []
    tag = "pre" if any(node.tag == "pre" for node in nodes) else "code"  # `code` until 2023
    examples: list[list[LexborNode]] = []
    for node in nodes:
        if (node.id or "").startswith("example"):
            examples.append([])
        elif node.tag == tag and examples:
            examples[-1].append(node)
    if any(node.id == "interaction" for node in nodes):
        arrival.facts["interactive"] = True
    arrival.samples = [sample for blocks in examples for sample in samples_of(blocks[:2])]
    read_rules(prose_of(content), arrival)
    arrival.statement = statement_text(content)
    yield arrival


def _kattis(page: _Page) -> Iterator[Arrival]:
    if not page.tree.css_first(".problembody, table.sample, .metadata-grid"):
        return
    paths = page.links("a", r"([\w/.-]*/problems/[\w.-]+)/submit\b")
    paths += page.links("a", r"([\w/.-]*/problems/[\w.-]+)/(?:file|statistics)\b")
    heading = page.tree.css_first("h1.book-page-heading") or page.tree.css_first("h1")
    parts = [text_of(node) for node in heading.iter(include_text=True)] if heading else []
    title = " - ".join(filter(None, parts)) if heading and heading.css("br") else text_of(heading)
    arrival = page.arrival("kattis", title, [f"https://open.kattis.com{path}" for path in paths])
    text = text_of(page.tree.body)
    arrival.set_limits(
        seconds(after("CPU Time limit", text)), megabytes(after("Memory limit", text))
    )
    headings = map(text_of, page.tree.css("h2"))
    if page.tree.css_first(".sampleinteractionread") or any(map(_INTERACTION.fullmatch, headings)):
        arrival.facts["interactive"] = True
    for table in page.tree.css("table.sample"):
        if len(cells := table.css("td")[-2:]) == 2 and table.css_first("td > pre"):
            input, output = (block_text(cell.css_first("pre"), trim=False) for cell in cells)
            arrival.samples.append(Sample.of_text(input, output))
    read_rules(prose_of(page.tree.css_first(".problembody") or page.tree.body), arrival)
    arrival.statement = statement_text(page.tree.css_first(".problembody") or page.tree.body)
    yield arrival


def _codechef_samples(components: object, source: Path | None) -> Iterator[Sample]:
    match components:
        case {"sampleTestCases": list(cases)}:
            for case in cases:
                match case:
                    case {"input": str(input), "output": str(output)} if not case.get("isDeleted"):
                        yield Sample.of_text(input, output, source)


def _codechef_statement(components: object) -> str:
    parts = components if isinstance(components, dict) else {}
    return ". ".join(str(parts[key]) for key in ("statement", "outputFormat") if parts.get(key))


def _checked(arrival: Arrival) -> Arrival:
    stored = [text or b"" for sample in arrival.samples for text in (sample.input, sample.output)]
    stored.append(str(arrival.facts.get("title")).encode())
    if any(_UNDECODED in text for text in stored):
        message = "the title or a sample is not in the encoding that the page declares"
        place = Place(arrival.source) if arrival.source else None
        raise UserError.of("encoding", message, "save the page as UTF-8", place)
    if "time_limit" not in arrival.facts:
        arrival.warn("no-limit", "the page gives no time limit", "set time_limit in problem.toml")
    if not arrival.samples and "interactive" not in arrival.facts:
        arrival.warn("no-samples", "no samples were found on the page", "`cp add` takes a case")
    return arrival
