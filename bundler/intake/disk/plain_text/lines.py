"""What one line of a write-up looks like."""

import re

FENCE = re.compile(r"( *)(`{3,}|~{3,}) *([\w+#]*)[^`]*")
ITEM = re.compile(r"(?P<indent> *)(?:[-*+\u2022]|(?P<number>\d{1,3})[.)]) +(?P<text>\S.*)")
FORMULA_OR_CODE = re.compile(r"\${1,6}[^$]+\${1,6}|\\\(.{,500}?\\\)|`[^`]+`")

_LONGEST_HEADING = 70
_SENTENCE_END = re.compile(r"[.:!?\u3002\uff1a\uff01\uff1f][\"')\u201d*$]*$")
_WORD = re.compile(r"(?<!\S)[^\W\d_]{2,}[,.:]?(?!\S)")
_LABEL = re.compile(r"(?i)((sample|example|expected|correct) )?(in|out)put( #?\d+)?:?")
_SECTION = re.compile(
    r"""(?ix) (problem|statement) (\ (understanding|statement|links?))? | prerequisites | difficulty
    | (quick\ )? explanation | approach(es)? | algorithm (\ walkthrough)? | (worked\ )? examples
    | ((python\ ?3?|c\+\+|\w+['\u2019]s)\ )? (solutions?|code) | solution\ in\ python | editorial
    | implementation | ((time|space)\ )? complexity (\ analysis)? | (test|edge)\ cases"""
)
_SUBSECTION = re.compile(r"(?i)(example|sample|case|step|hint) #?\d+(: .{,40}[^.:])?|why it works")
_OPEN_ENDED = re.compile(
    r"(?i)\b(is|are|be|as|by|of|to|if|and|or|the|then|that|where|with|have|get|gives|becomes"
    r"|let|so|thus|hence|therefore|consider|suppose|define|example)$"
)


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line.rstrip()[-20:]))


def is_sentence(line: str) -> bool:
    """Tell prose from a sample's data, which may hold a few words too."""
    words = _WORD.findall(line)
    if line.count("$") > 1 or line.strip().startswith("$$"):
        return True
    if ends_sentence(line):
        return bool(words) or not line.isascii()
    return sum(word.islower() for word in words) >= (6 if line.lstrip()[:1].islower() else 4)


def is_numbers(line: str) -> bool:
    return bool(re.fullmatch(r" *-?\d[-\d. \t]*", line)) and not ends_sentence(line)


def is_item(line: str) -> bool:
    """`- 1 2` and `+ 5` are a sample's queries."""
    found = ITEM.fullmatch(line)
    return bool(found and re.search(r"[^\W\d]{2}|\$", found["text"]))


def is_label(line: str) -> bool:
    return bool(_LABEL.fullmatch(line.strip()))


def introduces_sample(line: str) -> bool:
    return line.rstrip().endswith((":", "\uff1a")) or is_label(line)


def usual_heading_level(line: str) -> int:
    """Return 2 or 3 for a heading that many write-ups have, and else 0."""
    text = line.strip().removesuffix(":") if line.isupper() else line.strip()
    if text[:1].islower():
        return 0
    return 2 if _SECTION.fullmatch(text) else 3 if _SUBSECTION.fullmatch(text) else 0


def could_be_heading(line: str) -> bool:
    text = line.rstrip()
    return (
        len(text) <= _LONGEST_HEADING
        and text[:1].isalpha()
        and not (text[0].islower() or ends_sentence(text) or is_label(text))
        and bool(_WORD.match(text.replace("-", " ")))
        and not (re.search(r"[=|\t]|[,;]$", FORMULA_OR_CODE.sub("x", text)))
        and not _OPEN_ENDED.search(text)
        and ": " not in text  # "Rating: 800"
    )
