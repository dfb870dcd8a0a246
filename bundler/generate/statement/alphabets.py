"""The letters that a sentence allows."""

import re
import string

_CLASSES = {
    r"lower[- ]?case|small (?:english|latin)": string.ascii_lowercase,
    r"(?-i:\ba'? ?(?:-+|to|\.\.\.) ?'?z\b)|lower-? (?:and|or) upper": string.ascii_lowercase,
    r"(?-i:\bA'? ?(?:-|to|\.\.\.) ?'?Z\b)": string.ascii_uppercase,
    r"upper[- ]?case|upper-? (?:and|or) lower": string.ascii_uppercase,
    r"capital (?:english|latin|letters)": string.ascii_uppercase,
    r"(?<!\d )\bdigits\b(?! after)|\bor an? digit\b|\b0'? ?(?:-+|to) ?'?9\b": string.digits,
    r"\bbit ?string|\bbinary (?:string|sequence|grid|matrix)": "01",
    r"zeroe?s (?:and|or) ones|ones (?:and|or) zero": "01",
}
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
    r"(?:consist(?:s|ing)?(?: only)? of|either|characters?|letters?|is|are|be|being|each|in)"
    r"(?: only| the)*:? \{?"
    r"(\S(?:(?:, | and | or |, and |, or |/)\S)+)(?![\w<>=]| [<>=])"
)


def find_letters(text: str) -> str:
    letters = set(re.findall(r"(?<!\w)' ?([!-&(-~]) ?'(?!\w)", text))
    bare = re.sub(r"'| \([a-z ]{3,}\)", "", text)
    for name, sign in _NAMED_SIGNS.items():
        bare = re.sub(rf"\b(?:an? )?{name}s?\b", sign, bare)
    if listed := _LISTED_LETTERS.search(bare):
        letters |= set(re.split(r", and |, or |, | and | or |/", listed[1]))
    letters |= set(re.findall(r"(?<= )([.#*@+]) is an? ", text))
    classes = [whole for form, whole in _CLASSES.items() if re.search(form, text, re.IGNORECASE)]
    if classes:  # the signs that go with them, as in "letters and underscores"
        letters |= {
            s
            for name, s in _NAMED_SIGNS.items()
            if re.search(rf"(?:,|and|or)(?: the| an?)? {name}", text)
        }
    for whole in classes:
        if len(letters & set(whole)) < 2 or {whole[0], whole[-1]} == letters & set(whole):
            letters |= set(whole)
    return "".join(sorted(letters - {"0"} if "non-zero digits" in text else letters))
