"""From TeX, Markdown or text copied off a page, to plain sentences in one notation.

That notation is ASCII: 1 <= a_i <= 2*10^5, a_{n-1}, u != v, a_1, ..., a_n.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bundler.generate.statement.subtasks import are_of_subtasks

Section = Literal["story", "input", "constraints", "scoring", "output", "other"]
BOUNDING = ("input", "constraints")  # their bounds hold for every test

SUBSCRIPT = r"_(?:\{(?:[^{}]|\{[^{}]*\})*\}|[A-Za-z0-9]+)"
_GREEK = "alpha|beta|gamma|delta|epsilon|theta|lambda|mu|rho|sigma|tau|phi|psi|omega"
NAME = rf"(?<!\w)(?<!\w')(?:[A-Za-z]+'?{SUBSCRIPT}|(?-i:{_GREEK})|[A-Za-z])(?!\w|'[a-z])"
# a_1, a_2, ..., a_n
LIST = re.compile(
    rf"\b(?P<name>[A-Za-z]+)(?P<first>{SUBSCRIPT})(?:[, ]+(?P=name){SUBSCRIPT})*"
    rf"[, ]*\.\.\.[, ]*(?P=name)(?P<last>{SUBSCRIPT})"
)
# A tag and the names after it, at the start of a sentence or in quotes: 1 l r.
TAGGED = re.compile(
    rf"(?:^|(?<=['(:;] )|(?<=['(]))(\d|[A-Za-z]{{2,12}}|[-+?!]) ?'? ((?:{NAME} ?){{1,7}})"
    rf"(?=$|['():,.—-])"
)
# The same in words: "If t = 1, then l and r follow".
BY_TAG = re.compile(
    rf"(?:If (?:the \w+ |{NAME} )(?:=|is)|\[{NAME} =|(?:A |For )?[Tt]ype) '?(?P<tag>\w+|[-+?!])'?"
    r"(?P<rest>.*)"
)

_LONGEST_SENTENCE = 1000  # a longer one is read in pieces
_HEADING = re.compile(
    r"\s*(?:\\(?P<macro>(?:In|Out)put(?=File)|Examples?|Notes?|Constraints|Scoring|Interaction)"
    r"(?:File)?\b(?P<after>.*)|#+\s*(?P<marked>.*)|(?:\\[a-z]*section\*?|\\begin(?=\{(?:In|Out)put))"
    r"\{(?P<tex>.*)\}|(?:[*_]*|\\(?:paragraph|textbf)\*?\{)(?P<bare>"
    r"(?:input|output|constraints?|limits|examples?|samples?|notes?|scoring|interaction)"
    r"(?: (?:format|specification|description|data|input|output))?(?: \d+| \(.*\))?)"
    r"(?:[*_:}\s]*$|(?:[*_]*:[*_]*|:?\})(?P<rest>.*)))",
    re.IGNORECASE,
)
_SECTIONS: dict[Section, str] = {
    "input": r"\W*(the )?(input|入力|входные данные)"
    r"( format| specification| description| data|section)?( \(.*\))?\W*",
    "constraints": r"\W*(constraints?|limits|制約)( and \w+)?\W*",
    "scoring": r".*(scoring|subtasks|grading|^points$).*",
    "output": r"\W*(the )?(output|出力)( format| specification| description| data|section)?\W*",
    "other": r".*(output|出力|example|sample|note|solution|editorial).*",
}
_SIGNS = {
    "<=": r"\\leq?(?:slant|q)?(?![a-z])|[≤⩽≦]",
    ">=": r"\\geq?(?:slant|q)?(?![a-z])|[≥⩾≧]",
    "!=": r"\\neq?(?![a-z])|\\not ?=|≠|\u0338=",
    "<": r"\\lt(?![a-z])|&lt;",
    ">": r"\\gt(?![a-z])|&gt;",
    "...": r"\\[lcvd]?dots[bc]?(?![a-z])|[⋯⋮⋱]|[⋅·] ?[⋅·] ?[⋅·]|\. \. \.|\.{2,}",
    "*": r"\\(?:cdot|times)(?![a-z])|[⋅·\u00d7\u2217]|(?<=\d) ?x ?(?=10)",
    "-": r"[\u2212\u2013]",
    "|": r"\\[lr]?vert(?![a-z])|\u2223",
    " sum of ": rf"(?:\\sum|[∑Σ])(?:\\limits)? ?(?:{SUBSCRIPT})? ?(?:\^(?:\{{[^{{}}]*\}}|\w))?",
    " ": r"\\[,;:! ]|\\q?quad|\\(?:thin|en)space|~|\\\\|[\t\u200b]",
    " in ": r"\\in(?![a-z])|∈",
    "l": r"\\ell(?![a-z])",
    "'": r"[\u2018\u2019“”\"]|``|''",
    "": (
        r"\\(?:left|right|displaystyle|tt|bf|it|em|[lr]floor|noindent|par|newline|\w+skip)(?![a-z])"
        r"|\\(?:clear|new)page|\\setlength\{[^{}]*\}\{[^{}]*\}|\[(?:leftmargin|noitemsep|label)[^]]*\]"
        r"|\\hline|\\begin\{tabular\}\{(?:[^{}]|\{[^{}]*\})*\}|\\[()\[\]]|[⌊⌋]"
    ),
}
_ADDED_UP = re.compile(  # a_1 + a_2 + ... + a_n
    rf"\b([A-Za-z]){SUBSCRIPT}(?: ?\+ ?\1{SUBSCRIPT})* ?\+ ?\.\.\. ?\+ ?\1{SUBSCRIPT}"
)
_STRING_SPELT_OUT = re.compile(  # string s_1 s_2 ... s_n
    r"\b(string) ([A-Za-z])_1(?: ?\2_\d)* ?\.\.\. ?\2_(?:([A-Za-z])\b|\{([A-Za-z])\})"
)
_MACRO = re.compile(
    r"\\(?:(?:re)?newcommand|def)\*?\{?\\([A-Za-z]+)\}?\s*\{((?:[^{}]|\{[^{}]*\}){0,40})\}"
)
_PRIME = re.compile(r"(?<=[\s$(,=<][A-Za-z])'(?![_'])")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉ᵢⱼₙ", "01234567890123456789ijn")
_FLAT_POWER = re.compile(
    r"(?<![\w.^'])(?:(10)([3-9]|1[0-8])|(?<=< )(2)([12]\d)|(2)([12]\d)(?= ?- ?1\b)"
    r"|(2)(3[012]|6[0-4]))(?![\w^]|\.\d)"
)


class Sentence(NamedTuple):
    at: int  # its number in the statement
    section: Section
    text: str
    is_format: bool = False  # a line that shows a line of the input, such as "N M"
    powers: tuple[tuple[str, str], ...] = ()  # each as it was written and read: 105, 10^5
    is_flat: bool = False  # its statement shows no power, so 2n may have been one


def has_sections(statement: str) -> bool:
    return any(section in BOUNDING for section, _ in _sections(statement))


def sentences(statement: str) -> list[Sentence]:
    """Text with neither heading is taken for the Input section."""
    parts = list(_sections(_rejoined(_expanded(statement))))
    if not has_sections(statement):
        parts = [("input", text) for section, text in parts if section == "story"]
    wanted = "".join(text for section, text in parts if section in BOUNDING)
    is_flat = not re.search(r"[\^⁰¹²³⁴-⁹]|\\le", wanted)
    plain_bounds = " ".join(_cut(wanted)) if is_flat else ""
    found: list[Sentence] = []
    for section, body in parts:
        pieces = list(_split(body, section)) if section != "other" else []
        are_partial = are_of_subtasks([text for text, _ in pieces], section == "constraints")
        for (text, is_format), is_partial in zip(pieces, are_partial, strict=True):
            own: Section = "scoring" if is_partial and section in BOUNDING else section
            powers = tuple(_powers(text, plain_bounds)) if is_flat and own in BOUNDING else ()
            for written, read in powers:
                text = re.sub(rf"(?<![\w.^]){written}\b", read, text)
            found.append(Sentence(len(found), own, text, is_format, powers, is_flat))
    return found


def plain(text: str) -> str:
    """Put a piece of a statement into our notation."""
    text = re.sub("[⁰¹²³⁴-⁹]+", lambda found: f"^{found[0].translate(_RAISED)}", text)
    text = re.sub("[₀-₉ᵢⱼₙ]+", lambda found: f"_{found[0].translate(_RAISED)}", text)
    text = unicodedata.normalize("NFKC", text).replace("{,}", ",")
    text = re.sub("[\u03b1-\u03c9]", _greek_name, text)
    text = re.sub(r"\^\{\\prime\}|\^\\prime|\u2032", "'", text)
    text = re.sub(r"<sup>(.*?)</sup>", r"^{\1}", re.sub(r"<sub>(.*?)</sub>", r"_{\1}", text))
    text = re.sub(r"\$[^$]+\$", lambda found: _PRIME.sub("_{prime}", found[0]), text)
    text = re.sub(r"(\^\w)(_\w)", r"\2\1", text)
    text = re.sub(r"\\verb(.)(.*?)\1", r"'\2'", text)
    text = re.sub(r"(?:\\(?:text|math)tt\{|\{\\tt\b ?)([^{}]*)\}", r"'\1'", text)
    text = re.sub(r"\\binom\{(\w)\}\{2\}|\{(\w) ?\\choose ?2\}", r"(\1\2*(\1\2-1)/2)", text)
    text = re.sub(r"(min|max) ?\\\{(.*?)\\\}", r"\1(\2)", text)
    text = re.sub(r"(?:\\bmod|\bmod) (\d+) ?= ?0\b", r"is a multiple of \1", text)
    for sign, spellings in _SIGNS.items():
        text = re.sub(spellings, sign, text)
    text = re.sub(r"(?<![_^}a-z\\])\{(\w|\d+(?:\^\w+|\^\{\w+\})?)\}", r"\1", text)
    text = re.sub(
        r"\\(?:footnote|label|begin|end|[hv]space)\{[^{}]*\}|\*\*(?=[A-Za-z])|(?<=[a-z.])\*\*",
        "",
        text,
    )
    text = re.sub(
        r"\\(?:text|math|emph|operator|num|mbox|hat|bar|tilde)\w*\{([^{}]*)\}", r"\1", text
    )
    text = re.sub(r"\s*([_^])\s*", r"\1", text.replace("$", "").replace("\\_", "_"))
    text = re.sub(SUBSCRIPT, lambda found: found[0].replace(" ", ""), text)
    text = re.sub(r"\b([A-Za-z])_\{(\d),?\.\.\.,?([^{}]+)\}", r"\1_\2, ..., \1_{\3}", text)
    text = re.sub(r"\^\{(\w+)\}", r"^\1", text)
    text = re.sub(r"\^\{([^{}]*)\}", r"^(\1)", text)
    text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"(\1)/(\2)", text)
    text = re.sub(
        r"(?:\\lceil|⌈) ?\(?(\w+)\)? ?/ ?\(?(\w+)\)? ?(?:\\rceil|⌉)", r"((\1-1)/\2+1)", text
    )
    text = re.sub(r"'+", "'", text.replace("\\", "").replace("`", "'"))
    text = re.sub(r"\b([A-Za-z])_([ij])\[[a-z]\]", r"\1_{\2,j}", text)
    text = re.sub(r"\b([A-Za-z])[\[(]([ij])[\])](?:\[j\])?", r"\1_\2", text)
    text = re.sub(
        r"\b([A-Za-z])1(?:[, ]+\1\d)*[, ]*\.\.\.[, ]*\1(\w+(?:-1)?)", r"\1_1, ..., \1_{\2}", text
    )
    text = re.sub(r"(?<![\w'{^])([A-Za-z])(ij|[ij]|\d)\b(?!')", r"\1_\2", text)
    text = re.sub(r"\b(([A-Za-z])_\d[ ,<=]*\.\.\.[ ,<=]*\2)([A-Za-z])\b", r"\1_\3", text)
    text = re.sub(r"\b(\w)\(\1-1\)2\b", r"\1(\1-1)/2", text)  # a fraction, as it is copied
    text = re.sub(r"\b(?:len|length) ?\((\w+)\)", r"|\1|", text)
    text = _STRING_SPELT_OUT.sub(r"\1 \2 of length \3\4", text)
    text = _ADDED_UP.sub(r"sum of \1_i", text)
    text = re.sub(r"(?:,(?= <=))?\s*(<=|>=|!=|(?<!-)[<>=])\s*", r" \1 ", " ".join(text.split()))
    return re.sub(
        r"(?<![\w.^])\d{1,3}(?:(?:, ?| )0\d\d|[, ]\d{3}(?! [<>]))+\b", _joined, text
    ).strip()


def _greek_name(letter: re.Match[str]) -> str:
    return unicodedata.name(letter[0]).split()[-1].lower().replace("lamda", "lambda")


def _joined(groups: re.Match[str]) -> str:
    return re.sub(r"\D", "", groups[0])


def _expanded(text: str) -> str:
    """Setters keep their limits in macros: \\newcommand{\\maxn}{10^5}."""
    macros = dict(_MACRO.findall(text))
    return re.sub(
        r"\\([A-Za-z]+)(?:\{\})?", lambda use: macros.get(use[1], use[0]), _MACRO.sub("", text)
    )


def _rejoined(text: str) -> str:
    """Text copied from KaTeX has each exponent and subscript on a line of its own."""
    text = re.sub(r" \n([^\n]{1,8})\n\u200b\s*?\n ?", r"_{\1}", text)
    return re.sub(r"(?<=\d) \n(\d{1,2})\n ?", r"^\1", text)


def _sections(text: str) -> Iterator[tuple[Section, str]]:
    """Only the first Input or Output counts: a later one heads a sample."""
    section: Section = "story"
    seen, lines = {section}, list[str]()
    # Outside TeX, a % within a line is a remainder.
    is_tex = re.search(r"\\(?:\w*section|begin\{(?:In|problem))", text)
    comment = r"<!--.*?-->|^\s*%.*" + r"|(?<=\s)%.*" * bool(is_tex)
    for line in text.split("\n"):
        if not (heading := _HEADING.match(line)):
            lines.append(re.sub(comment, "", line))
            continue
        yield section, "\n".join(lines)
        title = "".join(filter(None, heading.group("macro", "marked", "tex", "bare"))).lower()
        named = (name for name, form in _SECTIONS.items() if re.fullmatch(form, title))
        section = next(named, "story" if section == "story" else "other")
        section = "other" if section in ("input", "output") and section in seen else section
        seen.add(section)
        lines = [heading["rest"] or heading["after"] or ""]
    yield section, "\n".join(lines)


def _split(body: str, section: Section) -> Iterator[tuple[str, bool]]:
    has_bare_format = section == "input" and _has_bare_format(body)
    is_fenced, paragraph = False, list[str]()
    for line in [*body.split("\n"), ""]:
        is_fence = bool(re.match(r"\s*(```|~~~|\\(begin|end)\{verbatim)", line))
        is_fenced ^= is_fence
        is_bare = has_bare_format and _is_names(plain(line[:_LONGEST_SENTENCE]))
        is_format = not is_fence and bool(line.strip()) and bool(is_fenced or is_bare)
        bullet = re.match(r"\s*([-*•]\s|\d\d?\.\s|\\item\b)", line)
        is_own_item = section == "constraints" and not re.match(r"\s|[a-z]{2,} |[),.]", line)
        if re.match(r"\s*\| ", line):  # these bars part the cells of a table, as & does in TeX
            line = re.sub(r"(?<!\S)\|(?!\S)", " & ", line)
        is_own_item |= " & " in line
        if is_fence or is_format or bullet or is_own_item or not line.strip():
            yield from ((text, False) for text in _cut(" ".join(paragraph)))
            paragraph = []
        if is_format:
            yield plain(line[:_LONGEST_SENTENCE]), True
        elif not is_fence:
            paragraph.append(line[bullet.end() :] if bullet else line)


def _has_bare_format(body: str) -> bool:
    """It is announced, or else the section starts with it."""
    lines = [line[:_LONGEST_SENTENCE] for line in body.split("\n") if line.strip()]
    starts = lines[1:] and all(_is_names(plain(line)) for line in lines[:2])
    return bool(starts or re.search(r"following format|形式", body))


def _is_names(line: str) -> bool:
    letter = r"[A-Za-z]_(?:\{[^{}]*\}|\d)(?=[A-Za-z])"  # of a string, with the next right behind it
    word = rf"(?:{NAME}|(?i:query|case|test){SUBSCRIPT}|\.\.\.|:|\d)"
    line = re.sub(letter, "", line)
    return bool(re.fullmatch(rf"(?:{word} ?)+", line))


def _cut(paragraph: str) -> Iterator[str]:
    for sentence in re.split(r"(?<![. ]\.)(?<!i\.e\.)(?<=[.!?。])\s+(?=[A-Z$(\\])", paragraph):
        for at in range(0, len(sentence), _LONGEST_SENTENCE):
            if text := plain(sentence[at : at + _LONGEST_SENTENCE]):
                yield text


def _powers(text: str, whole: str) -> Iterator[tuple[str, str]]:
    """Copying a page flattens 10^5 to 105. A bound is hardly ever 105, 1018 or 230.

    In 0 <= a < 2k it is a power too, if the `whole` statement keeps k small.
    """
    for found in _FLAT_POWER.finditer(text):
        base, exponent = filter(None, found.groups())
        if base == "2" and re.search(r"\b\d{2,3} <= \S+ <= $", text[: found.start()]):
            continue  # as in 100 <= h <= 230
        yield found[0], f"{base}^{exponent}"
    for name in re.findall(r"\b0 <= [^;()]* < 2([A-Za-z])\b(?! ?[-+*])", text):
        if re.search(rf"\b{name}(?:, ?\w)* <= ([1-5]?\d|6[0-4])\b", whole):
            yield f"2{name}", f"2^{name}"
