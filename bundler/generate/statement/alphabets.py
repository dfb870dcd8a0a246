"""The letters that a sentence allows."""

import re
import string
from collections.abc import Iterator

_CLASSES = {
    r"lower[- ]?case|small (?:english|latin)": string.ascii_lowercase,
    r"lower-? (?:and|or) upper": string.ascii_lowercase,
    r"upper[- ]?case|upper-? (?:and|or) lower": string.ascii_uppercase,
    r"capital (?:english|latin|letters)": string.ascii_uppercase,
    r"(?<!\d )\bdigits\b(?! after)|\bor an? digit\b": string.digits,
    r"\bbit ?string|\bbinary (?:string|sequence|grid|matrix)": "01",
    r"zeroe?s (?:and|or) ones|ones (?:and|or) zero": "01",
}
_WHOLES = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
_SPAN = re.compile(  # a-z, or "from 1 to 9"
    r"\b(?P<first>\w)'?(?: ?(?:-+|\.\.\.) ?| to | through )'?(?P<last>\w)\b(?![*^])"
    r"|between '?(?P<low>\w)'? and '?(?P<high>\w)\b(?![*^]| [a-z-]* ?(?:letters|characters|digits))"
)
_OF_LETTERS = re.compile(r"letter|character|digit|alphabet|symbol", re.IGNORECASE)
_NEAR = 25  # characters
_NAMED_SIGNS = {
    "dot": ".",
    "period": ".",
    "asterisk": "*",
    "question mark": "?",
    "underscore": "_",
    "hyphen": "-",
    "comma": ",",
}
_LISTED_LETTERS = re.compile(
    r"(?:consist(?:s|ing)?(?: only)? of|either|characters?|letters?|is|are|be|being|each|in"
    r"|one of)"
    r"(?: only| the)*:? \{?"
    r"(\S(?:(?:, | and | or |, and |, or |/)\S)+)(?![\w<>=]| [<>=])"
)


def find_letters(text: str) -> str:
    letters = _single_letters(text)
    wholes = [whole for form, whole in _CLASSES.items() if re.search(form, text, re.IGNORECASE)]
    spans = list(_spans(text))
    if wholes or spans:  # the signs that go with them, as in "letters and underscores"
        added = re.findall(
            rf"(?:,|and|or|is|be|either)(?: the| an?)? ({'|'.join(_NAMED_SIGNS)})", text
        )
        letters.update(_NAMED_SIGNS[name] for name in added)
    letters.update(*spans)
    for whole in wholes:
        if len(letters & set(whole)) < 2:  # or else those are the ones meant
            letters.update(whole)
    return "".join(sorted(letters - {"0"} if "non-zero digits" in text else letters))


def _single_letters(text: str) -> set[str]:
    """Those that are quoted, listed or explained."""
    letters = set(re.findall(r"(?<!\w)' ?([!-&(-~]) ?'(?!\w)", text))
    bare = re.sub(r"'| \([a-z ]{3,}\)|\ba (?=digit|letter|lower|upper)", "", text)
    for name, sign in _NAMED_SIGNS.items():
        bare = re.sub(rf"\b(?:an? )?{name}s?\b", sign, bare)
    if listed := _LISTED_LETTERS.search(bare):
        letters.update(re.split(r", and |, or |, | and | or |/", listed[1]))
    return letters | set(re.findall(r"(?<= )([.#*@+]) (?:is|denotes|means) an? ", text))


def _spans(text: str) -> Iterator[str]:
    """Names and numbers span too, as in "from l to r", so most need a word for letters beside."""
    for span in _SPAN.finditer(text):
        first, last = filter(None, span.groups())
        whole = next((each for each in _WHOLES if first in each and last in each), "")
        letters = whole[whole.find(first) : whole.find(last) + 1]
        is_near = _OF_LETTERS.search(text[max(0, span.start() - _NEAR) : span.start()])
        starts_well = whole.isdigit() or letters[:1] == whole[:1]
        if letters[1:] and starts_well and (is_near or letters == whole):
            yield letters
