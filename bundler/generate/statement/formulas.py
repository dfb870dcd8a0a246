"""Guarantees with signs that would pass for bounds: sums, sets, huge numbers, a_{i,j} = a_{j,i}."""

import re
import string
from collections.abc import Iterator

from bundler.generate.statement.kinds import Guarantee, Kind
from bundler.generate.statement.relations import symbol, symbols_in, term
from bundler.generate.statement.text import LIST, NAME
from bundler.generate.statement.wordings import AMOUNT, AT_MOST, TEXT, in_signs

# Each is put into words that a later rule knows.
_REWORDINGS = {
    rf"\(?the number of (?:characters|digits) (?:in|of) ({NAME})\)?": r"|\1|",
    r"\bneither (the sum [^.;]*) nor ([^.;]*) exceeds": r"\1 and \2 does not exceed",
    rf"\bsums of (\S+) and (\S+)( [^.;]*?{AT_MOST}) ({AMOUNT}) and ({AMOUNT}),? respectively": (
        r"sum of \1\3 \4; sum of \2\3 \5"
    ),
    rf"({NAME}) = 2\^(\w) for some (?:[\w-]+ ){{0,2}}\2\b": r"\1 is a power of two",
    rf"(?<!, )({NAME}) in \{{-1, 1, (?:2, )?\.\.\. ?, ({AMOUNT})\}}": r"\1 = -1 or 1 <= \1 <= \2",
}
# A number that is too long to be anything but a string of digits.
_HUGE = re.compile(
    rf"(?:\d+ <=? )?(?P<names>\|?{NAME}\|?(?:, ?\|?{NAME}\|?)*) <=? (?P<base>10|16)"
    r"\^(?P<digits>\d{4,}|\([\d *]*10\^[4-7]\)|\(\d+ ?000\))"
)
_SET = re.compile(rf"(?P<names>{NAME}(?:, ?{NAME})*) in \{{(?P<listed>[^{{}}]*,[^{{}}]*)\}}")
_EITHER = re.compile(
    rf"(?P<names>{NAME}) is (?:either |one of )?"
    r"(?P<listed>(?:\w\w+,? )+(?:or|and) \w\w+)(?=[.;)]|$)"
)
_BLANKS = (  # a_i = -1 or 1 <= a_i <= n
    re.compile(rf"(?P<name>{NAME}) (?:=|is) (?P<blank>-1|0),? or (?=[-\w^*+ ]+ <=? (?P=name) <)"),
    re.compile(
        rf"(?<=[<=] )(?P<name>{NAME})(?P<kept> <=? {AMOUNT}),? or (?P=name) = (?P<blank>-1|0)\b"
    ),
)
_SOME_ITEM = re.compile(
    r"\b[Aa]t least one (?:(?!quer|operation|event|command|request|type)[\w{}]+ ){0,6}?(?:= )?"
    r"(?P<what>'\S'|[#*@]|-?\d+(?![\w^*]| [<>])|(?:positive|negative|non-?zero|zero)\b)"
    r"(?: and (?:at least )?one (?:[a-z]+ )?(?P<other>'\S'|\d\b))?"
    r"(?= ?(?:[a-z]+ ?)?(?:[.,;)]|$)| in | and )"
)
_OF_MATRICES: dict[Kind, str] = {
    "symmetric": r"\b(\w)_\{([ij]),?([ij])\} = \1_\{\3,?\2\}|\bsymmetric(?:al)?\b",
    "diagonal": r"\b\w_\{i,?i\} = (?P<value>-?\d+|'\S')",
}
_SUM = re.compile(
    rf"\b(?:sums?|total)\b(?P<what>(?:i\.e\.|[^.;])*?)(?:{AT_MOST}|<=) (?P<most>{AMOUNT})", re.I
)
_EXACT_SUM = re.compile(
    r"(?:\bsum of (?:[\w{}]+ ){1,4}?(?:=|equals|(?:is|will be)(?: always)?(?: exactly| equal to)?)"
    r"|\b(?:adds?|sums?)(?: up)? to(?: exactly)?)"
    rf" (?P<total>{AMOUNT})(?= ?(?:[.,;)]|$))"
)
_SUM_FILLER = re.compile(
    r"\b(?:(?:over|across|in|for|among|on)\b.*?(?:cases?|tests?(?! ?case)|queries|input|file|$)"
    r"|\w strings|of|the|all|values?|is|are|will|be|and|sum|both|each|also|guaranteed|to"
    r"|strings?|words)\b|,"
)


def take_formulas(text: str) -> tuple[list[Guarantee], str]:
    """Return them, and the sentence without them."""
    for wording, plainer in _REWORDINGS.items():
        text = re.sub(wording, plainer, text)
    found: list[Guarantee] = []
    for take in (
        _take_numerals,
        _take_sums,
        _take_sets,
        _take_blanks,
        _take_matrices,
        _take_needed,
    ):
        text = take(text, found)
    return found, text


def _take_numerals(text: str, found: list[Guarantee]) -> str:
    for huge in _HUGE.finditer(text):
        names = re.findall(NAME, huge["names"])
        digits = (string.digits + string.ascii_uppercase)[: int(huge["base"])]
        found.append(Guarantee("numeral", huge[0], tuple(map(symbol, names)), letters=digits))
        lengths = ", ".join(f"|{name}|" for name in names)
        text = text.replace(huge[0], f"1 <= {lengths} <= {huge['digits']}")
    return text


def _take_sums(text: str, found: list[Guarantee]) -> str:
    for exact in _EXACT_SUM.finditer(text):
        added = map(symbol, re.findall(NAME, text[: exact.start("total")]))
        found.append(Guarantee("exact sum", exact[0], tuple(added), value=exact["total"]))
        text = text.replace(exact[0], ";")
    for stated in _SUM.finditer(text):
        found += (sums := [*_sums(stated)])
        is_read = sums and all(said.symbols for said in sums)
        text = text.replace(stated[0], ";" if is_read else stated[0].replace("<=", "at most"))
    return text


def _take_sets(text: str, found: list[Guarantee]) -> str:
    """Numbers that lie close together are left for `wordings`, which makes bounds of them."""
    whole = LIST.sub(r"\g<name>_i", text)
    for members in (*_SET.finditer(whole), *_EITHER.finditer(whole)):
        choices = re.split(r",? (?:or|and) |, ?", members["listed"].replace("'", ""))
        if "..." not in members["listed"] and in_signs(members[0]) == members[0]:
            names = tuple(symbols_in(members["names"]))
            found.append(
                Guarantee("one of", members[0], names, choices=(*map(str.strip, choices),))
            )
    return text


def _take_blanks(text: str, found: list[Guarantee]) -> str:
    for either in (either for form in _BLANKS for either in form.finditer(text)):
        found.append(
            Guarantee("blank", either[0], (symbol(either["name"]),), value=either["blank"])
        )
        bound = either["name"] + either["kept"] if "kept" in either.groupdict() else ""
        text = text.replace(either[0], bound)
    return text


def _take_matrices(text: str, found: list[Guarantee]) -> str:
    for kind, phrase in _OF_MATRICES.items():
        for said in re.finditer(phrase, text):
            found.append(Guarantee(kind, said[0], value=said.groupdict().get("value", "")))
            text = text.replace(said[0], ";")
    return text


def _take_needed(text: str, found: list[Guarantee]) -> str:
    names = tuple(symbols_in(text))
    for some in _SOME_ITEM.finditer(text):
        for what in filter(None, some.group("what", "other")):
            found.append(Guarantee("some item", some[0], names, value=what.strip("'")))
        text = text.replace(some[0], ";")
    return text


def _sums(stated: re.Match[str]) -> Iterator[Guarantee]:
    what, lengths = re.subn(
        r"\blengths?\b|(?<=^ of )(?=strings)|number of (?:letters|characters)", "", stated["what"]
    )
    what = re.sub(r" ?([*+^]) ?", r"\1", _SUM_FILLER.sub(" ", what.strip()))
    try:
        most = term(stated["most"]).value()
    except ValueError:
        return
    is_in_words = re.search(r"\b(?!min|max)[a-z]{3}", what)
    words = [] if is_in_words else what.split()
    parts = [word.strip("()").split("+") for word in words] or [[TEXT]] * bool(lengths)
    try:
        sums = [(term(text), most // len(added)) for added in parts for text in added]
    except ValueError:
        sums = []
    if not sums and isinstance(most, int):
        yield Guarantee("sum", stated[0], (), most)
    for summed, share in sums if isinstance(most, int) else ():
        if square := re.fullmatch(r"(\w+) \*\* ([23])", summed.code):  # as large as one case may be
            yield Guarantee(
                "sum", stated[0], (square[1],), int(share ** (1 / int(square[2])) + 1e-9)
            )
        elif power := re.fullmatch(r"2 \*\* (\w+)", summed.code):
            yield Guarantee("sum", stated[0], (power[1],), share.bit_length() - 1)
        else:
            yield Guarantee("sum", stated[0], tuple(summed.code.split(" * ")), share)
