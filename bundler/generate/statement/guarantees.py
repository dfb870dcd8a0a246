"""The stock sentences of statements: distinct values, orders, trees."""

import re
from collections.abc import Iterator

from bundler.generate.statement.alphabets import find_letters
from bundler.generate.statement.formulas import take_formulas
from bundler.generate.statement.kinds import Guarantee, Kind
from bundler.generate.statement.relations import symbols_in
from bundler.generate.statement.text import LIST, NAME, Sentence
from bundler.generate.statement.wordings import AMOUNT, AT_MOST

_EDGES = (
    r"(?:edges?|roads?|pairs?|links?|connections?|flights?|routes?|arcs?|bridges?|streets?|paths?"
    r"|friendships?|channels?|corridors?|tunnels?|cables?|pipes?|trails?|tracks?|highways?)"
)
_BETWEEN_TWO = r"(?: between (?:any|each|every|the same) (?:pair of|two) \w+)?"
_DIFFERENT = (
    r"(?:pairwise |mutually )?(?:distinct|different|unique(?! (?:simple )?(?:route|path|way)))"
)
_IS = r"\b(?:is|are|be)(?: always| all| both| an?)*"
_PHRASES: dict[Kind, str] = {
    "not all equal": (
        r"\bnot all (?:[\w{}]+ ){0,5}(?:equal|the same|identical)\b(?! to)"
        rf"|\bat least (?:two|2) {_DIFFERENT} (?:values|numbers|elements|integers)"
    ),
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
        r"\bat least one (?:query|operation|event|command|request) (?:of|with|has) (?:the )?"
        r"(?:type '?[^\s'.,]+'?|\w+ (?:type|kind))"
    ),
    "places": r"\b(?:at most|exactly|up to|with) \w+ (?:decimals?\b|digits? (?:after|behind))",
    "real": (
        r"\b(?:real|floating[- ]point)(?:[- ]valued)?(?= (?:number|value|coordinate)|[.,;]|$)"
        r"|\breals\b|\bfloats?\b"
    ),
    "each letter": r"\b(?:(?:at least|exactly) one\b|all (?:two|three|four) (?:type|kind|colou?r))",
    "different pairs": (
        rf"\([^()]*,[^()]*\) != \([A-Za-z][^()]*,[^()]*\)"
        rf"|\b(?:points|pairs|locations|positions|cells"
        rf"|{_EDGES})\b[^.;]*? (?:are|is|be) (?:all )?{_DIFFERENT}"
        rf"|\b(?:at|on|in|have) {_DIFFERENT} (?:coordinates|locations|positions)"
        rf"|\([^()]*,[^()]*\) are (?:all )?{_DIFFERENT}"
        rf"|(?<!number of ){_DIFFERENT} (?:[\w-]+[ -])?(?:points|pairs|cells|positions)"
        r"|\bno two \w+(?: \w+)? (?:coincide|(?:\w+ ){1,3}the (?:exact )?same "
        r"(?:point|position|location|spot|coordinates|place|cell|square))"
        r"|\bno (?:duplicate|repeated) (?:points|pairs|positions)"
    ),
    "twice": r"\b(?:appears?|occurs?) (?:in (?:\w+ ){1,2})?exactly (?:twice|two times)\b",
    "two different": rf"\btwo {_DIFFERENT}",
    "distinct": (
        rf"(?<!number of )\b{_DIFFERENT}\b"
        r"|\bno (?:two )?(?:\w+ ){1,3}?(?:(?:are|be|have|has|with|share) "
        r"(?:the same|equal|identical)|(?:appears?|occurs?) (?:more than once|twice))"
        r"|\b(?:no|without) (?:repetitions?|duplicates|repeats)\b"
        r"|\b(?:appears?|occurs?) (?:at most|exactly|only) once"
    ),
    "permutation": r"\bpermutations?\b",
    "not falling": (
        r"\b(?:sorted )?(?:in )?non-?decreasing(?: order)?|\bin sorted order"
        r"|(?<=\ba )sorted(?= array| list| sequence)"
    ),
    "not rising": r"\b(?:sorted )?(?:in )?non-?increasing(?: order)?",
    "rising": (
        r"\b(?:sorted )?(?:in )?(?:strictly )?(?<!non-)(?:increasing|ascending)(?: order)?"
        r"|\bin (?:alphabetical|lexicographic(?:al)?) order"
    ),
    "falling": r"\b(?:sorted )?(?:in )?(?:strictly )?(?<!non-)(?:decreasing|descending)(?: order)?",
    "tree": (
        r"(?<![*#.'] )\b(?:forms?|is|are|make|describe|represents?|constitute) "
        r"an? (?:(?!binary)\w+ )?tree\b"
        r"|\b(?:exactly one|a unique) (?:simple )?(?:route|path|way) between (?:any|every|each)"
    ),
    "connected": (
        r"(?<!not )(?<!necessarily )(?<!strongly )\bconnected\b(?! (?:comp|by|to|with))"
        r"|\b(?:possible to|can) (?:reach|get|travel|go)\b[^.;]*\b(?:any|every|all|each)\b[^.;]*"
        r"|\b(?:can be reached|reachable) from (?:any|every|all|each) other\b"
        r"|\b(?:sequence|series) of \w+ (?:connecting|between) (?:any|every|each)\b[^.;]*"
        r"|\bconnected (?:by|through|via) an? (?:sequence|series|path)\b"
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
    "forest": r"\b(?:forms?|is|are|given) an? forest\b",
    "acyclic": r"\bacyclic\b|\bDAG\b|\b(?:no|not (?:contain|have)(?: any)?) (?:directed )?cycles\b",
    "to the end": r"\bend[- ]of[- ](?:the )?(?:file|input)\b|\bEOF\b",
    "to a mark": (
        r"\b(?:terminated|ends|ended|followed|terminates|indicated) (?:by|with) [^.;]*?"
        r"(?:\b0\b|zero|-1\b|'\S+')"
    ),
}
_IN_STORY = (
    "tree", "connected", "simple", "acyclic", "letters", "different pairs", "permutation", "words",
    "directed", "few letters", "forest", "quoted letters",
    "loops", "repeats",
)  # fmt: skip
_LISTING = re.compile(
    r"\b(?:consist|compos|compris|only|either|one of|contain|each|every|string)", re.I
)
_CLAUSE = re.compile(r".*?\b(?:is|are)\b[^,;]*?(?:,? and (?=all |each |every |the |no )|; )|.+")
_ALLOWING = re.compile(r"\b(?:may|might|can|could|allowed|possible|possibly)\b")
_ALLOWED: dict[Kind, str] = {
    "loops": r"\bloops?\b|\bto (?:itself|themselves)\b",
    "repeats": rf"\b(?:multi|multiple|parallel|several|more than one|duplicate)[- ]?{_EDGES}",
}
GIVEN_IN_STORY = ("distinct", "rising", "not falling", "balanced", "prime", "odd", "even")
_GIVING = re.compile(
    r"(?:You are given|You're given|Given|You have|There are) [^.;:?,]{0,50}(?:, where \w )?$"
)
_ASKING = re.compile(
    r"\b(?:whether|(?:determine|check|decide|tell|out) if"
    r"|(?:make|turn|transform)s? (?:the|it|this))\b",
    re.IGNORECASE,
)
_NOT_PROMISED = re.compile(r"\b(?:not necessarily|need not be|not guaranteed to be) [\w-]+")


def find_guarantees(sentence: Sentence) -> tuple[list[Guarantee], str]:
    """Return them, and the sentence without its formulas, whose signs bound no single value."""
    text = _NOT_PROMISED.sub("", sentence.text)
    found, text = take_formulas(text) if sentence.section != "story" else ([], text)
    symbols, rest = _subjects(text), text
    for kind, phrase in _PHRASES.items():
        for said in re.finditer(phrase, rest, re.IGNORECASE):
            clause = _clause_with(text, said[0], sum(g.words == said[0] for g in found))
            found.append(Guarantee(kind, said[0], _subjects(clause) or symbols))
            rest = rest.replace(said[0], ";") if kind != "spaces" else rest
            text = text.replace(said[0], ";") if "!=" in said[0] else text
    found += _allowances(sentence.text)
    choices = tuple(re.findall(r"(?<!\w)'([^\s']{2,20})'(?!\w)", text))
    # A story also quotes words as examples, but then not in a list.
    if choices and (sentence.section != "story" or re.search(r"'(?:,|,? or|,? and) '", text)):
        found.append(Guarantee("words", "either", symbols, choices=choices))
    if letters := find_letters(text):
        kind = "letters" if _LISTING.search(text) else "quoted letters"
        found.append(Guarantee(kind, "either", symbols, letters=letters))
    return [g for g in found if sentence.section != "story" or _is_told(g, sentence.text)], text


def _is_told(said: Guarantee, story: str) -> bool:
    """A story also has these words in what it asks: whether an array is a permutation."""
    before = story.partition(said.words)[0]
    if said.words in story and _ASKING.search(before):
        return False
    is_given = _GIVING.match(before) and not re.search("different|unique", said.words)
    return said.kind in _IN_STORY or (said.kind in GIVEN_IN_STORY and bool(is_given))


def _subjects(text: str) -> tuple[str, ...]:
    """Leave out the names in bounds, and those that count."""
    others = rf"\([^()]*[<>][^()]*\)|{NAME}(?= (?:\w+ ){{0,2}}(?:integers|numbers|lines))"
    return tuple(symbols_in(re.sub(others, "", LIST.sub(r"\g<name>_i", text))))


def _clause_with(text: str, words: str, skipped: int) -> str:
    """In "all x are distinct, and all y are distinct", each phrase has its own subject."""
    clauses = [clause for clause in _CLAUSE.findall(text) for _ in range(clause.count(words))]
    return clauses[skipped] if skipped < len(clauses) else text


def _allowances(text: str) -> Iterator[Guarantee]:
    """Find what a graph may have, so long as the same clause denies nothing."""
    for clause in re.split(r", but|; ", _NOT_PROMISED.sub("", text)):
        if _ALLOWING.search(clause) and not re.search(
            r"\b(?:no|not|never|cannot|without)\b|n't", clause
        ):
            kinds = (kind for kind, phrase in _ALLOWED.items() if re.search(phrase, clause, re.I))
            yield from (Guarantee(kind, "either") for kind in kinds)
    if "not necessarily simple" in text:
        yield from (Guarantee(kind, "either") for kind in _ALLOWED)
