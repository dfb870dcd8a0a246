"""What one clause tells of the input: "the next n lines contain two integers x and y"."""

import re
from collections.abc import Collection, KeysView, Sequence
from contextlib import suppress

from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.pieces import Described, span, subscripts
from bundler.generate.statement.relations import symbol, term
from bundler.generate.statement.text import LIST, NAME, SUBSCRIPT, TAGGED
from bundler.generate.statement.wordings import NUMBERS

_FACTOR = rf"(?:\d+[A-Za-z]?|[A-Za-z](?:{SUBSCRIPT})?|[A-Z]{{2}}|{'|'.join(NUMBERS)})"
COUNT = rf"(?<![\w'^])(?P<count>[(|]*{_FACTOR}(?:(?:[)|]* ?[-+*/^] ?\(*|\(){_FACTOR})*[)|]*)"
_ROWS = re.compile(
    rf"{COUNT} (?:(?:subsequent|following|more|further|next|additional|remaining|other|input) )?"
    r"(?:lines|rows|line(?= follow|, the))\b"
)
_BLOCKS = re.compile(rf"\bfollow\w*(?: by)?(?: the)? {COUNT} (?:\w+ )?[a-z]+s\b")
KINDS = r"(?:integer|int|number|real|float|value|string|character|letter|word|name|token)"
_ITEMS = re.compile(
    rf"{COUNT} (?:(?!lines|rows|contain|and|is |are )[a-z-]+,? ){{0,4}}?"
    r"(?:(?P<pairs>pairs of)|integers|ints|numbers|reals|floats|values|elements|words|strings"
    r"|names|tokens|indices|integer [a-z]+s)\b"
)
_THINGS = re.compile(
    rf"(?:contains?|containing|by|with|of|the|are|those) {COUNT} (?P<pairs>pairs of )?"
    r"(?:[a-z-]+ ){0,2}?(?!lines|rows|characters|letters|digits|columns|is\b|has\b)[a-z]+s\b"
)
_LISTED_PAIRS = re.compile(
    rf"\b([A-Za-z]+){SUBSCRIPT},? (?!\1_)([A-Za-z]+){SUBSCRIPT}[, ].*\.\.\.,? \1{SUBSCRIPT},? \2_"
)
_LINE = re.compile(
    r"^an? single|^each one|(?<!number of )\b(?:lines?|rows?|of them"
    r"|(?<!in the )(?:input|case) (?:\w+ )?(?:contains?|consists?|starts?|begins?))\b"
    r"|^the (?:next|second|third|last) (?:one )?(?:contains|has|consists)",
    re.IGNORECASE,
)
_SAME_LINE = re.compile(
    r"\b(?:on|of|in) (?:the|that|this|each)(?: same)? line|^(?:The|This) (?:same )?line"
    r"|^The \w\W{0,2}th (?:character|integer|number|value) "
    r"(?:on|of|in) the \w\W{0,2}th (?:line|row)"
    r"|^Each (?:such )?line (?:also|then|ends)"
)
# A name that a noun brings in is new, even if it is i or an earlier line has it.
_INTRODUCED = re.compile(
    rf"(?<!number of )(?<!length of )\b(?:{KINDS}s?[,:]?|is followed by(?= {NAME}(?:,| and| \())) "
    r"(?:[-\d^]+ <=? )?"
    rf"({NAME}(?:(?:,? and |, ?| (?=\w_)){NAME})*)(?!\W{{0,2}}th)"
)
_HOW_MANY = re.compile(
    rf"\b(an?|single|[1-8]|{'|'.join(NUMBERS)}) "
    r"(?:(?!line|row|of |with)[a-z-]+,? ){0,3}?"
    r"(?:integer|number|string|character|letter|word)s?\b(?! of (?!length|strictly|\w+creasing))"
)
_PERMUTATION = re.compile(r"\ba permutation of (?:the \w+ )?(?:from )?1\b[\d, .]*(?:to )?(\w)\b")
_ARRAY = re.compile(
    rf"\b(?:an?|the) (?:permutation|array)(?: ({NAME}))? of (?:length|size) ([A-Za-z])\b(?! ?[-+*])"
)
# It only refers to something: "the length of road R".
_MENTION = re.compile(
    rf"(?<!consists )(?<!consisting )\b(?:of|in|for|at|on|from) (?:the |each )?"
    rf"(?!integer|number|form|length|size)[a-z]{{3,}}(?<!s) {NAME}(?! ?\(?[-\d]* ?<| \(| and \w \()"
)
_QUOTED = re.compile(r"(?<!\w)'[^\s']+'|\b[aA] ?-+ ?[zZ]\b")
# Single letters that are no names: "a line", "i.e.", "k-th", "x-axis".
_ARTICLE = re.compile(
    r"\b[aAI] (?!and\b|or\b|is\b)(?=[A-Za-z'][\w-]|\d)"
    r"|\b[ie]\.[eg]\.|\b[A-Za-z]\W{0,2}th\b|\b\w-(?=[a-z]{2}| and)"
)
_LENGTH_OF_TEXT = re.compile(
    rf"\b((?:string|word)(?: {NAME})?),? (?:consisting of|of|with) "
    rf"(?:length {NAME}|{NAME} (?=[a-z -]*(?:letters|characters|bits|digits)))"
    r"(?: \([^()]*\))?"
)
_FOLLOWED = re.compile(r"^(?:and )?(?:is |are )?followed by")
_WIDEST = 8  # more values than this are an array
_OF_QUERIES = re.compile("quer(y|ies)|operation")


def read_clause(
    at: int, clause: str, earlier: Sequence[Described], name: re.Pattern[str]
) -> Described:
    """`name` finds the names that this statement has."""
    clause = _ARRAY.sub(r"\2 integers \1", _PERMUTATION.sub(r"\1 integers", clause))
    is_loose = not _LINE.search(_SAME_LINE.sub("", clause))
    goes_on_a_row = (
        _FOLLOWED.search(clause) and earlier and earlier[-1].at == at and earlier[-1].rows
    )
    rows, clause = _take_rows(clause, _given(earlier), is_loose and not goes_on_a_row)
    piece = Described(at, (), rows=rows, is_loose=is_loose)
    fewest_forms = 1 if _OF_QUERIES.search(clause) else 2
    if len(TAGGED.findall(clause)) >= fewest_forms and not is_loose:
        return piece._replace(is_query=True)
    return _with_array(piece, clause, earlier, name) or _with_singles(piece, clause, earlier, name)


def _with_array(
    piece: Described, clause: str, earlier: Sequence[Described], name: re.Pattern[str]
) -> Described | None:
    given, items = _given(earlier), LIST.search(clause)
    counted = _count(_ITEMS, clause, given | introduced(clause))
    if not (items or piece.is_loose or amounts(clause)) or _FOLLOWED.search(clause):
        counted = counted or _count(_THINGS, clause, given)
    length = counted[0] if counted and (counted[0].names or counted[0].value() > _WIDEST) else None
    arrays: tuple[str, ...] = ()
    if length and (pairs := _LISTED_PAIRS.search(clause)):
        arrays, clause = (pairs[1], pairs[2]), clause[: pairs.start()]
        length = Expr(length.code.removeprefix("2 * "))  # 2k integers, k pairs
    elif items:
        start, end = (subscripts(items[part], False)[-1] for part in ("first", "last"))
        arrays, clause = (items["name"],), clause[: items.start()]
        length = length or span(start, end)
        piece = piece._replace(first_index=int(start) if start.isdigit() else 1)
    is_known = any(arrays and arrays[0] in each.values for each in earlier)
    if not length or (piece.is_loose and is_known and not counted):
        return None
    names = _names(clause, _lone(earlier) | (length.names & given), name)
    # The line may start with the length, and with values before that.
    own = max((at + 1 for at, each in enumerate(names) if each in length.names), default=0)
    stride = 2 if counted and counted[1]["pairs"] else 1
    arrays = arrays or (*names[own:], "", "")[:stride]
    return piece._replace(names=(*names[:own],), arrays=arrays, length=length)


def _with_singles(
    piece: Described, clause: str, earlier: Sequence[Described], name: re.Pattern[str]
) -> Described:
    items = LIST.search(clause)
    clause = _LENGTH_OF_TEXT.sub(r"\1", _unquoted(clause[: items.start()] if items else clause))
    names = _as_many_as_told(_names(clause, _lone(earlier), name), clause)
    is_text = len(names) < 2 and bool(re.search(r"string|characters|\bword\b", clause))
    is_text = is_text and not re.search("integer|number of|length of", clause)
    if not (names or is_text) and _OF_QUERIES.search(clause):
        return piece._replace(is_query=not piece.is_loose)
    names = names or [""] * (is_text or max(amounts(clause), default=0))
    is_numbers = "integer" in clause and not re.search("string|binary|digit|character", clause)
    return piece._replace(names=(*names,), is_text=is_text, is_numbers=is_numbers)


def _given(pieces: Sequence[Described]) -> set[str]:
    return {name for piece in pieces for name in piece.names}


def _lone(pieces: Sequence[Described]) -> set[str]:
    """Unlike these, the names in rows are often used again."""
    return _given([piece for piece in pieces if not piece.rows])


def _unquoted(clause: str) -> str:
    return _QUOTED.sub("", re.sub(r"\beither .*", "", clause))


def _take_rows(clause: str, counts: set[str], may_be_blocks: bool) -> tuple[Expr | None, str]:
    """Return how often it comes, and the clause without that."""
    is_of_blocks = may_be_blocks and not (_ITEMS.search(clause) or LIST.search(clause))
    if not (found := _count(_BLOCKS if is_of_blocks else _ROWS, clause, counts)):
        return None, clause
    rows, words = found
    if not rows.names and (rows.value() < 2 or not re.search(r"\beach\b|follow|next", clause)):
        return None, clause
    return rows, clause.replace(words["count"] + " ", "", 1) if not rows.names else clause


def _names(clause: str, known: Collection[str], name: re.Pattern[str]) -> list[str]:
    """`known` are the names of earlier lines, which this one only refers to."""
    clause = _unquoted(clause)
    new, how_many = introduced(clause), sum(amounts(clause))
    clause = _MENTION.sub("", _ARTICLE.sub("", clause))
    outside = re.sub(r"\([^()]*[<>][^()]*\)", "", clause)
    found = dict.fromkeys(map(symbol, name.findall(f"{outside} {clause}")))
    names = [each for each in found if each not in known or each in new]
    if len(names) == how_many and {"i", "j"} <= {*names}:
        return names
    return [each for each in names if each not in ("i", "j") or each in new]


def _as_many_as_told(names: list[str], clause: str) -> list[str]:
    told, new = amounts(clause), introduced(clause)
    how_many = sum(told)
    if (how_many and not re.search("and (?:an?|the) ", clause)) or len(told) > 1:
        names = [name for name in names if name in new or len(new) < how_many][:how_many]
    return names


def amounts(clause: str) -> list[int]:
    return [int(n) if n.isdigit() else NUMBERS.get(n, 1) for n in _HOW_MANY.findall(clause)]


def introduced(clause: str) -> KeysView[str]:
    """Find the k of "an integer k, and then k numbers". The names keep their order."""
    listed = " ".join(_INTRODUCED.findall(_ARTICLE.sub("", clause)))
    return dict.fromkeys(map(symbol, re.findall(NAME, listed))).keys()


def _count(
    pattern: re.Pattern[str], clause: str, names: set[str]
) -> tuple[Expr, re.Match[str]] | None:
    for found in pattern.finditer(clause):
        text = found["count"]
        text = "*".join(text) if text.isalpha() and {*text} <= names else text
        text = text.removeprefix("(") if text.count("(") > text.count(")") else text
        with suppress(ValueError):
            count = term(str(NUMBERS.get(text, text)))
            if count.names <= names and not found[0].startswith("a "):
                return count, found
    return None
