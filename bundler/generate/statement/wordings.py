"""Bounds that are given in words, put into signs: "n is at most ten" becomes n <= 10."""

import re
from collections.abc import Iterable, Mapping

from bundler.generate.statement.text import NAME

# The symbols for what a bound leaves unnamed:
LINES = "lines"  # at most 100 test cases
TEXT = "text"  # a word of at most 100 letters
VALUE = "value"  # each price is between 1 and 100
UNNAMED = (LINES, TEXT, VALUE)

AMOUNT = (
    r"-?(?:\d+(?:\.\d+)?(?:e\d+)?[A-Za-z]?|[A-Za-z])"
    r"(?: ?[-+*^/] ?(?:\d+|[A-Za-z])|\^\(-?\d+\))*(?!\w)"
)
AT_MOST = (
    r"(?:(?:(?:does|do|will|would|can|must|should) ?(?:not|n't)|won't|not|never) exceed(?:s|ing)?"
    r"|at most|up to|(?:no|not|never) (?:be )?(?:more|greater|longer|larger|bigger|higher) than"
    r"|(?:less|smaller) than or equal to|bounded by|a maximum of)"
)
NUMBERS = {
    "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
    "eight": 8, "nine": 9, "ten": 10, "twelve": 12, "fifteen": 15, "twenty": 20, "fifty": 50,
}  # fmt: skip

_ZEROS = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9}
_NAMES = (
    rf"(?<![-+*/^])(?<![-+*/] )(?P<names>\|?{NAME}\|?"
    rf"(?:(?:, |,| and |, and | ?[-+*] ?)\|?{NAME}\|?)*)"
)
_ARE = (
    r"(?: \([^()]*\))?,?(?: is| are| will be)?(?: an?| all| both| each)?"
    r"(?: positive| non-negative| real)?(?: integers?| numbers?)? \(?"
)
_BETWEEN = rf"(?:between|from) (?P<low>{AMOUNT}) (?:and|to|through) (?P<high>{AMOUNT})"
_LETTERS = (
    r"(?: (?!distinct|different|unique)[\w-]+){0,3}? (?:letters|characters|digits)\b(?! after)"
)
_IS_A_STRING = r"(?: is| are) (?:an? )?(?:\w+ )?strings?"
_CASES = r"(?:lines|(?:test ?)?cases|data ?sets)"
_ABSOLUTE = r"(?:absolute values?|magnitudes?)"
_OF_A_VALUE = r"(?<![Tt]here )(?<![Tt]here will )\b(?:is|are|be|integers?|numbers?|each|all),? \(?"
_SO_MANY = rf"{NAME}(?: (?!are |be )[a-z-]+){{0,2}}? (?:integers|numbers)"  # n is their count
_NONE_OVER = r"\b(?:[Nn]o|[Nn]one|not|never)(?: \w+){1,5} (?:more|longer) than"
_NO_COUNT = r"(?! (?:\w+ )?(?:decimal|digit|of\b|times))"
# In order: the first ones put their wording into that of later ones.
_WORDINGS = {
    rf"\b((?:[Ii]f|[Ww]hen) {NAME}) = ": r"\1 being ",  # a condition, and no bound
    rf"({NAME}) = (-?\d+ (?:means|denotes|indicates|represents|if\b))": r"\1 being \2",
    rf"at least ({AMOUNT})(?: \w+)?,? (?:and|but) {AT_MOST} ({AMOUNT})": r"between \1 and \2",
    rf"(?:in|from) (?:the (?:range|interval) )?\[({AMOUNT}), ?({AMOUNT})\]": r"between \1 and \2",
    rf"in \{{(-?\d+),[-\d, ]*\.\.\.,? ?({AMOUNT})\}}": r"between \1 and \2",
    rf"in the range (?:from |of )?({AMOUNT}) ?(?:to|through|\.\.\.) ?": r"from \1 to ",
    r"(numbered|label+ed|indexed)(?: with| by)?(?: the)?(?: integers| numbers)? (?=[01]\b)": (
        r"\1 from "
    ),
    r"from ([01]),[\d, ]*\.\.\.,? ?": r"from \1 to ",
    r"[Tt]he first (?:element|item) of ([A-Za-z]) (?:is|equals)(?: always)? (\d+)": r"; \1_1 = \2;",
    rf"(?:[Tt]he )?absolute value of ({NAME})": r"|\1|",
    rf"(?:[Tt]he )?lengths? of (?:the |each )?(?:string )?({NAME})": r"|\1|",
    r"\bnumber of (?:letters|characters)(?= (?:is|will be|does) )": "length",
    rf"({NAME}){_IS_A_STRING} (.*?)(?:of|with) (?:a )?lengths? ": r"\2; |\1| is ",
    rf"({NAME}) (?:of|with) length ({AMOUNT})": r"\1; |\1| = \2;",
    r"\b(strings?|words?) of length (\d+)(?![\w^*])": rf"\1; |{TEXT}| = \2;",
    rf"(\|{NAME}\|) is ({AMOUNT})": r"\1 = \2;",
    rf"({_SO_MANY}),? (?=between |from |{AT_MOST})": r"\1; each ",
    rf"{_NAMES}{_ARE}{_BETWEEN}(?!{_LETTERS})": r"; \g<low> <= \g<names> <= \g<high>;",
    rf"{_NAMES}{_ARE}{AT_MOST} (?P<high>{AMOUNT})(?!{_LETTERS})": r"; \g<names> <= \g<high>;",
    rf"{_NAMES}{_ARE}(?:less|smaller) than (?P<high>{AMOUNT})": r"; \g<names> < \g<high>;",
    rf"{_NAMES}{_ARE}at least (?P<low>{AMOUNT})": r"; \g<low> <= \g<names>;",
    rf"{_BETWEEN}(?={_LETTERS})": rf"; \g<low> <= |{TEXT}| <= \g<high>;",
    rf"\b(\d+) ?(?:-+|to) ?(\d+)(?={_LETTERS})": rf"; \1 <= |{TEXT}| <= \2;",
    rf"length[a-z ]{{0,30}}? {_BETWEEN}": rf"; \g<low> <= |{TEXT}| <= \g<high>;",
    rf"(?:{AT_MOST}|{_NONE_OVER}) ({AMOUNT})(?={_LETTERS})": rf"; |{TEXT}| <= \1;",
    rf"(?:\bof|exactly) (\d+)(?={_LETTERS})": rf"; |{TEXT}| = \1;",
    rf"length[a-z ]{{0,30}}? {AT_MOST} ({AMOUNT})": rf"; |{TEXT}| <= \1;",
    r"max\w* (?:\w+ )?length (?:is|of) (\d+)": rf"; |{TEXT}| <= \1;",
    rf"{AT_MOST} ({AMOUNT}) {_CASES}": rf"; {LINES} <= \1;",
    rf"number of {_CASES}(?: is)? {AT_MOST} ({AMOUNT})": rf"; {LINES} <= \1;",
    rf"{AT_MOST} ({AMOUNT}) (?:in|by) {_ABSOLUTE}": rf"; |{VALUE}| <= \1;",
    rf"{_ABSOLUTE}[a-z ]{{0,30}}? (?:{AT_MOST}|<=) ({AMOUNT}){_NO_COUNT}": rf"; |{VALUE}| <= \1;",
    r"\ban? (\d+)-digit (?:number|integer)": rf"; 10^(\1-1) <= {VALUE} < 10^\1;",
    rf"(?=\w+ -?\d){_BETWEEN}": rf"; \g<low> <= {VALUE} <= \g<high>;",
    rf"(?:{_OF_A_VALUE}|(?=\w+ ?n.t exceed)){AT_MOST} ({AMOUNT}){_NO_COUNT}": rf"; {VALUE} <= \1;",
    rf"{_OF_A_VALUE}(?:strictly )?(?:less|smaller) than ({AMOUNT})": rf"; {VALUE} < \1;",
    rf"(?:n't|not|never|no)(?: \w+){{1,3}} (?:more|greater|larger) than (\d[\d*^]*){_NO_COUNT}": (
        rf"; {VALUE} <= \1;"
    ),
    r"(?<=[a-z] )'?0'? or '?1\b'?(?![.,]?\d)": f"; 0 <= {VALUE} <= 1;",
    r"\(= ?\d+\)|\( = \d+\)": "",
}
_ONE_OF = re.compile(
    rf"{_NAMES}(?: in \{{| (?:is|are) (?:either )?| = )"
    r"(?P<listed>-?\d+(?:(?:, ?|,? or )-?\d+)+)(?![\w^*]| ?[<>=]|,? ?\.\.)\}?"
)
_COUNTED = re.compile(
    rf"(?P<name>{NAME})(?: \([^()]*\))?(?:[,:]| -+)? (?:\w+ing |is )?the (?:(?:number|amount) of )?"
    r"(?P<things>(?!cases)[a-z]{2,}s)\b"
)


def counted_things(sentences: Iterable[str]) -> dict[str, str]:
    """After "n, the number of towns", map towns to n."""
    return {m["things"]: m["name"] for text in sentences for m in _COUNTED.finditer(text)}


def as_sums(sentence: str, names: Mapping[str, str]) -> str:
    """The total number of towns is the sum of n."""
    for things, name in names.items():
        sentence = re.sub(
            rf"total (?:number|amount) of {things}\b[a-z ]*?(?=(?:is |will be )?{AT_MOST})",
            f"sum of {name} ",
            sentence,
        )
        sentence = re.sub(
            rf"({AT_MOST} \d[\d*^ ]*) {things} (?:in total|altogether)",
            rf"sum of {name} \1;",
            sentence,
        )
    return sentence


def take_counts(sentence: str, names: Mapping[str, str]) -> tuple[list[str], str]:
    """Find n <= 50 in "at most 50 towns". Also return the sentence without those things."""
    found = []
    for things, name in names.items():
        bound = re.compile(rf"({AT_MOST} (\d[\d*^ ]*)) {things}\b")
        if counts := bound.findall(text := _in_digits(sentence)):
            found += [f"{name} <= {most}" for _, most in counts]
            sentence = bound.sub(r"\1 of them", text)
    return found, sentence


def in_signs(sentence: str) -> str:
    text = re.sub(rf"\b({NAME}) = (-?\d+)(,| or|, or) \1 = ", r"\1 = \2\3 ", _in_digits(sentence))
    text = _ONE_OF.sub(_listed_values, text)
    for wording, signs in _WORDINGS.items():
        text = re.sub(wording, signs, text)
    return text


def _in_digits(text: str) -> str:
    """Only where a bound may follow: "at most one road" is not one."""
    small = "|".join(NUMBERS)
    after = rf"(?={_LETTERS}| and (?:at most |{small}|\d)| (?:{'|'.join(_ZEROS)})|[.,)]|-digit)"
    where = rf"(?<!power of )(?<!powers of )\b({small}){after}"
    text = re.sub(where, lambda found: str(NUMBERS[found[1]]), text)
    for word, zeros in _ZEROS.items():
        text = re.sub(rf"\b(\d+) {word}", rf"\g<1>{'0' * zeros}", text)
        text = re.sub(rf"\ba {word}", f"1{'0' * zeros}", text)
    return text


def _listed_values(found: re.Match[str]) -> str:
    """x is -1 or 1 becomes its ends, and each gap between them."""
    values, names = sorted({*map(int, re.findall(r"-?\d+", found["listed"]))}), found["names"]
    if values[-1] - values[0] > len(values):
        return found[0]
    gaps = (f" {names} != {n};" for n in range(values[0], values[-1]) if n not in values)
    return f"; {values[0]} <= {names} <= {values[-1]};{''.join(gaps)}"
