"""The stock sentences of statements: sums, distinct values, trees, alphabets."""

import re
import string
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bundler.generate.statement.relations import symbol, symbols_in, term
from bundler.generate.statement.text import LIST, NAME, Sentence
from bundler.generate.statement.wordings import AMOUNT, AT_MOST, TEXT

Kind = Literal[
    "sum", "different pairs", "two different", "distinct", "permutation", "rising", "not falling",
    "falling", "not rising", "tree", "connected", "simple", "acyclic", "letters",
    "to the end", "to a mark", "prime", "even", "odd", "multiple", "power of two", "polygon",
    "numeral", "words", "spaces", "each letter", "exact sum", "directed", "balanced",
    "some query", "places", "real", "few letters", "rearranged",
]  # fmt: skip

_EDGES = (
    r"(?:edges?|roads?|pairs?|links?|connections?|flights?|routes?|arcs?|bridges?|streets?|paths?"
    r"|friendships?|channels?|corridors?|tunnels?|cables?|pipes?|trails?|tracks?|highways?)"
)
_BETWEEN_TWO = r"(?: between (?:any|each|every|the same) (?:pair of|two) \w+)?"
_DIFFERENT = r"(?:pairwise |mutually )?(?:distinct|different|unique)"
_IS = r"\b(?:is|are|be)(?: always| all| both| an?)*"
_PHRASES: dict[Kind, str] = {
    "few letters": (
        rf"\bfirst {AMOUNT} (?:[\w-]+ ){{0,3}}?(?:letters|characters)\b"
        rf"(?! of (?:the )?(?:string|{NAME}))"
        rf"|\bthe {NAME}\W{{0,2}}th (?:\w+ )?letter (?:of|in) the (?:\w+ )?alphabet"
        rf"|{AT_MOST} {AMOUNT} {_DIFFERENT} (?:letters|characters)\b"
    ),
    "rearranged": (
        r"\b(?:permutation|rearrangement|reordering|anagram) of (?:[a-z]{3,} ){0,4}?"
        rf"{NAME}(?=[.,;)]|$| and\b)"
    ),
    "polygon": (
        r"\b(?:(?:simple|convex|strictly) )*polygon\b(?: is (?:strictly )?(?:simple|convex))?"
        r"|\bno (?:three|3) [^.;]*(?:col+inear|line)\b"
    ),
    "prime": rf"{_IS} primes?\b(?: numbers?)?|\b(?:an?|two) primes?\b(?: numbers?)?",
    "even": rf"(?:{_IS}|{NAME}|\ban) even\b(?! (?:if|though|when))",
    "odd": rf"(?:{_IS}|{NAME}|\ban) odd\b",
    "multiple": r"(?<!not )(?<!not a )\b(?:divis\w+ by|multiples? of) \d+\b(?![.^]\d)",
    "power of two": r"(?<!not a )\bpowers? of (?:two|2)\b",
    "numeral": r"\b(?:no|not?(?: \w+)?|without)(?: any)? leading zero(?:e?s)?",
    "spaces": (
        r"\b(?:letters|characters|digits)\b[^.;]*\b(?:and|or|including) (?:single )?spaces\b"
        r"|\b(?:may|can) contain spaces"
    ),
    "some query": (
        r"\bat least one (?:query|operation|event) (?:of|with|has) (?:the )?"
        r"(?:type '?[^\s'.,]+'?|\w+ (?:type|kind))"
    ),
    "places": r"\b(?:at most|exactly|up to|with) \w+ (?:decimals?\b|digits? (?:after|behind))",
    "real": (
        r"\b(?:real|floating[- ]point)(?:[- ]valued)?(?= (?:number|value|coordinate)|[.,;]|$)"
        r"|\breals\b|\bfloats?\b"
    ),
    "each letter": r"\b(?:(?:at least|exactly) one\b|all (?:two|three|four) (?:type|kind|colou?r))",
    "different pairs": (
        rf"\([^()]*,[^()]*\) != \([^()]*,[^()]*\)|\b(?:points|pairs|locations|positions|cells"
        rf"|{_EDGES})\b[^.;]*? (?:are|is|be) (?:all )?{_DIFFERENT}"
        rf"|\b(?:at|on|in|have) {_DIFFERENT} (?:coordinates|locations|positions)"
        rf"|\([^()]*,[^()]*\) are (?:all )?{_DIFFERENT}"
        rf"|(?<!number of ){_DIFFERENT} (?:[\w-]+[ -])?(?:points|pairs|cells|positions)"
        r"|\bno two \w+(?: \w+)? (?:coincide|(?:\w+ ){1,3}the (?:exact )?same "
        r"(?:point|position|location|spot|coordinates|place|cell|square))"
        r"|\bno (?:duplicate|repeated) (?:points|pairs|positions)"
    ),
    "two different": rf"\btwo {_DIFFERENT}",
    "distinct": (
        rf"(?<!number of )\b{_DIFFERENT}\b|\bno (?:two )?(?:\w+ ){{1,3}}?(?:(?:are|be|have|has) "
        r"(?:the same|equal|identical)|(?:appears?|occurs?) (?:more than once|twice))"
        r"|\b(?:no|without) (?:repetitions?|duplicates|repeats)\b"
        r"|\b(?:appears?|occurs?) (?:at most|exactly|only) once"
    ),
    "permutation": r"\bpermutations?\b",
    "not falling": r"\b(?:sorted )?(?:in )?non-?decreasing(?: order)?",
    "not rising": r"\b(?:sorted )?(?:in )?non-?increasing(?: order)?",
    "rising": r"\b(?:sorted )?(?:in )?(?:strictly )?(?<!non-)(?:increasing|ascending)(?: order)?",
    "falling": r"\b(?:sorted )?(?:in )?(?:strictly )?(?<!non-)(?:decreasing|descending)(?: order)?",
    "tree": (
        r"(?<![*#.'] )\b(?:forms?|is|are|make|describe|represents?|constitute) an? (?:\w+ )?tree\b"
        r"|\b(?:exactly one|a unique) (?:simple )?(?:route|path|way) between (?:any|every|each)"
    ),
    "connected": (
        r"(?<!not )(?<!necessarily )(?<!strongly )\bconnected\b(?! (?:comp|by|to|with))"
        r"|\b(?:possible to|can) (?:reach|get|travel|go)\b[^.;]*\b(?:any|every|all|each)\b[^.;]*"
        r"|\b(?:can be reached|reachable) from (?:any|every|all|each) other\b"
        r"|\b(?:a|always a) (?:route|path) between (?:any|every|each) (?:two|pair)"
    ),
    "simple": (
        rf"\bsimple\b|\b(?:no|not?(?: \w+)?|without|neither)(?: any)? "
        rf"(?:self-? ?loops?|loops|(?:multi|"
        rf"multiple|parallel|duplicate|repeated)[- ]?{_EDGES})"
        rf"(?:,? (?:or|and|nor)(?: no)? [\w-]+(?: {_EDGES}| loops)?)?{_BETWEEN_TWO}"
        rf"|\b(?:at most|(?:no|never) more than) one (?:direct )?{_EDGES}{_BETWEEN_TWO}"
        rf"|\bno (?:unordered )?{_EDGES}\b[^.;]*(?:more than once|twice)"
        rf"|\b(?:each|every) {_EDGES}\b[^.;]*(?:at most|exactly|only) once"
        rf"|\bno {_EDGES}\b[^.;]*itself"
    ),
    "directed": r"\b(?:directed|one-? ?way|uni-?directional)\b",
    "balanced": (
        r"\b(?:balanced|regular|correct|valid|well-formed) (?:(?:brackets?|parenthes[ie]s) )?"
        r"(?:sequence|string|brackets|parentheses)"
    ),
    "acyclic": r"\bacyclic\b|\bDAG\b|\b(?:no|not (?:contain|have)(?: any)?) (?:directed )?cycles\b",
    "to the end": r"\bend[- ]of[- ](?:the )?(?:file|input)\b|\bEOF\b",
    "to a mark": (
        r"\b(?:terminated|ends|ended|followed|terminates|indicated) (?:by|with) [^.;]*?"
        r"(?:\b0\b|zero|-1\b|'\S+')"
    ),
}
_IN_STORY = (
    "tree", "connected", "simple", "acyclic", "letters", "different pairs", "permutation", "words",
    "directed", "few letters",
)  # fmt: skip
_CLASSES = {
    r"lower[- ]?case|small (?:english|latin)": string.ascii_lowercase,
    r"(?-i:\ba'? ?(?:-+|to|\.\.\.) ?'?z\b)|lower-? (?:and|or) upper": string.ascii_lowercase,
    r"(?-i:\bA'? ?(?:-|to|\.\.\.) ?'?Z\b)": string.ascii_uppercase,
    r"upper[- ]?case|upper-? (?:and|or) lower": string.ascii_uppercase,
    r"capital (?:english|latin|letters)": string.ascii_uppercase,
    r"(?<!\d )\bdigits\b(?! after)|'0'? ?(?:-+|to) ?'?9'": string.digits,
    r"\bbinary (?:string|sequence)|zeroe?s and ones": "01",
}
_LISTED_LETTERS = re.compile(
    r"(?:consist(?:s|ing)?(?: only)? of|either|characters?|letters?|is|are)(?: only| the)*:? "
    r"(\S(?:(?:, | and | or |, and |, or |/)\S)+)(?![\w<>=]| [<>=])"
)
_NOT_PROMISED = re.compile(r"\b(?:not necessarily|need not be|not guaranteed to be) [\w-]+")
_NEITHER = re.compile(r"\bneither (the sum [^.;]*) nor ([^.;]*) exceeds")
_CHARACTERS_IN = re.compile(rf"\(?the number of (?:characters|digits) in ({NAME})\)?")
# A number that is too long to be anything but a string of digits.
_HUGE = re.compile(
    rf"(?:\d+ <=? )?(?P<names>\|?{NAME}\|?(?:, ?\|?{NAME}\|?)*) <=? (?P<base>10|16)"
    r"\^(?P<digits>\d{4,}|\([\d *]*10\^[4-7]\)|\(\d+ ?000\))"
)
_SUM = re.compile(
    rf"\b(?:sum|total)\b(?P<what>(?:i\.e\.|[^.;])*?)(?:{AT_MOST}|<=) (?P<most>{AMOUNT})", re.I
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


class Guarantee(NamedTuple):
    kind: Kind
    words: str  # as they stand in the sentence
    symbols: tuple[str, ...] = ()  # those in the sentence; for a sum, its factors if known
    most: int = 0  # of a sum
    letters: str = ""
    choices: tuple[str, ...] = ()  # the words that it quotes
    total: str = ""  # of an exact sum


def find_guarantees(sentence: Sentence) -> tuple[list[Guarantee], str]:
    """Return them, and the sentence without its sums, whose signs bound no single value."""
    text = _NOT_PROMISED.sub("", _CHARACTERS_IN.sub(r"|\1|", sentence.text))
    text = _NEITHER.sub(r"\1 and \2 does not exceed", text)
    found: list[Guarantee] = []
    for huge in _HUGE.finditer(text) if sentence.section != "story" else ():
        names = re.findall(NAME, huge["names"])
        digits = (string.digits + string.ascii_uppercase)[: int(huge["base"])]
        found.append(Guarantee("numeral", huge[0], tuple(map(symbol, names)), letters=digits))
        lengths = ", ".join(f"|{name}|" for name in names)
        text = text.replace(huge[0], f"1 <= {lengths} <= {huge['digits']}")
    for exact in _EXACT_SUM.finditer(text) if sentence.section != "story" else ():
        added = map(symbol, re.findall(NAME, text[: exact.start("total")]))
        found.append(Guarantee("exact sum", exact[0], tuple(added), total=exact["total"]))
        text = text.replace(exact[0], ";")
    for stated in _SUM.finditer(text) if sentence.section != "story" else ():
        found += (sums := [*_sums(stated)])
        is_read = sums and all(said.symbols for said in sums)
        text = text.replace(stated[0], ";" if is_read else stated[0].replace("<=", "at most"))
    listed = re.sub(
        rf"\([^()]*[<>][^()]*\)|{NAME}(?= (?:\w+ ){{0,2}}(?:integers|numbers|lines))",
        "",
        LIST.sub(r"\g<name>_i", text),
    )
    symbols = tuple(symbols_in(listed))
    rest = text
    for kind, phrase in _PHRASES.items():
        for said in re.finditer(phrase, rest, re.IGNORECASE):
            found.append(Guarantee(kind, said[0], symbols))
            rest = rest.replace(said[0], ";") if kind != "spaces" else rest
            text = text.replace(said[0], ";") if "!=" in said[0] else text
    choices = tuple(re.findall(r"(?<!\w)'([^\s']{2,20})'(?!\w)", text))
    # A story also quotes words as examples, but then not in a list.
    if choices and (sentence.section != "story" or re.search(r"'(?:,|,? or|,? and) '", text)):
        found.append(Guarantee("words", "either", symbols, choices=choices))
    if letters := _letters(text):
        found.append(Guarantee("letters", "either", symbols, letters=letters))
    return [g for g in found if sentence.section != "story" or g.kind in _IN_STORY], text


def _sums(stated: re.Match[str]) -> Iterator[Guarantee]:
    what, lengths = re.subn(r"\blengths?\b|number of (?:letters|characters)", "", stated["what"])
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
        else:
            yield Guarantee("sum", stated[0], tuple(summed.code.split(" * ")), share)


def _letters(text: str) -> str:
    letters = set(re.findall(r"(?<!\w)' ?([!-&(-~]) ?'(?!\w)", text))
    if listed := _LISTED_LETTERS.search(re.sub(r"'| \([a-z ]{3,}\)", "", text)):
        letters |= set(re.split(r", and |, or |, | and | or |/", listed[1]))
    letters |= set(re.findall(r"(?<= )([.#*@+]) is an? ", text))
    classes = [whole for form, whole in _CLASSES.items() if re.search(form, text, re.IGNORECASE)]
    for whole in classes:
        if len(letters & set(whole)) < 2 or {whole[0], whole[-1]} == letters & set(whole):
            letters |= set(whole)
    return "".join(sorted(letters))
