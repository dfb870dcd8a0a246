"""Whether what the rules left of a sentence still restricts the input.

No list of words can hold every guarantee. So a sentence of which nothing was read, and a remark
among bounds, are taken to restrict unless they plainly only explain.
"""

import re

from bundler.generate.statement.text import NAME, Sentence

_SPECIAL_GRAPH = r"(?:bipartite|cactus|planar|binary (?:search )?tree|an? forest)"
_RESTRICTING = re.compile(
    r"[<>=]|\b(?:distinct|unique|different|primes?|coprime|even|odd|no|none|neither|never|exactly"
    r"|at (?:least|most)|more than|less than|exceeds?|equals?"
    r"|product|difference|absolute|sorted|increasing|decreasing"
    r"|connected(?! by| to| with)|reachable|exists?|possible"
    r"|divisible|multiple of|power of|convex|valid|balanced"
    r"|regular|bracket|palindrom\w*|adjacent|overlap\w*|disjoint|intersect(?:s|ing)?|cycles?"
    r"|permutation|between \S+ and \d|non-?zero|strictly|such that|once|twice|same"
    r"|xor|gcd|lcm|divides|composite|perfect (?:square|cube|power)s?|differs?|irreducible|"
    r"(?:rearrangement|anagram) of the (?:first|previous)|is the only|"
    r"(?:form|forms|sides of) a (?:[\w-]+ )?triangle|an? (?:leaf|ancestor)"
    rf"|(?:is|are|be) (?:an? )?(?:sub\w+|prefix|suffix|divisor)\w* of|\w+est to (?:the )?\w+est"
    rf"|{_SPECIAL_GRAPH})\b",
    re.IGNORECASE,
)
_PROMISING = re.compile(r"\b(?:guarantee[ds]?|(?:may|can) assume|always|must|cannot|not)\b", re.I)
_PROMISE = re.compile(r"\b(?:guaranteed|(?:may|can) assume)\b", re.IGNORECASE)
# A story states some guarantees as plain facts. It also uses those words for what is asked.
_STORY_FACT = re.compile(
    r"\bno two\b|\b(?:not|never|n't) (?:ever )?(?:intersect|overlap|touch|cross|coincide)\b"
    r"|\b(?:is|are|have|has)(?: all| an?)? (?:pairwise )?(?:distinct|unique)\b|\ball different\b"
    rf"|\bgiven (?:\w+ ){{0,3}}{_SPECIAL_GRAPH}",
    re.IGNORECASE,
)
_OF_THE_TASK = re.compile(
    r"\b(?:(?:such|so|sure|way|ensure|requires?) that|must|should|wants?|find|if|where|whether|when"
    r"|called|example|may|can)\b|\?",
    re.IGNORECASE,
)
_EXPLAINING = re.compile(
    r"\b(?:descri|denot|repres|mean|indicat|correspond|specif|identif|illustrat|measur|follow"
    r"|separat|output|print|quer|test|case|line|row|input|format|data ?set|sample|number(?:ed| of)"
    r"|index|label|root|[ijk]\W{0,2}th\b|respectively|above|below|integer|string|character"
    rf"|(?:one|two)-way|directed|directional|digit|decimal"
    rf"|letter|may\b|can\b|not necessarily)|^{NAME} (?:is|are) the\b"
    r"|^\W*(?:if|let|note|you|for|these|this|that|here|where|also|in other|and|otherwise)\b|^'|:$",
    re.IGNORECASE,
)
_AMONG_BOUNDS = re.compile(r"\(([^()]*[<>][^()]*)\)")
_REMARK = re.compile(rf"(?:^|[,;] ){NAME} ((?!and |or |for |inclusive)[a-z]{{2,}}[^,;]*)")
_MOST_SPARE_WORDS = 2  # long ones, in a promise that was read
# These parts of a sentence restrict nothing, or only what the samples show as well.
_IDLE = re.compile(
    r"(?:at most|exactly) \w+ (?:decimal|digits? after)|\bno (?:white ?)?spaces?\b"
    r"|(?<=consists of )exactly \w+ lines?\b|\bin no particular order|' [<>=] '"
    r"|\b(?:the )?same (?:format|line)"
    r"|\bsuch that(?= ?;)|\bfor (?:each|all|every) (?:valid )?[ij](?: such that)?"
    r"|\bno (?:\w+ )?(?:limits?|constraints?|bounds?|restrictions?) on the sum.*"
    r"|^Please,? do not use.*"
    r"|(?:(?<=[,;:-] )|(?<=\band )|(?<=\bis )|(?<=ing ))the (?:total )?number of [^,;.]*"
    r"|(?:(?<=; )|(?<=;, ))the (?:\w+ ){0,2}(?:difference|product)\b[^,;.]*"
    r"|^(?:we always have|it is (?:given|guaranteed) that|you (?:can|may) assume)\W*$",
    re.IGNORECASE,
)
_HARMLESS = re.compile(
    r".*\b(?:are|is)(?: all| an)? integers?\W*$|.*\bfollowing format|\W*$|\W*inclusive\W*$"
    r"|.*\b(?:can|may|might) (?:be|contain|have|appear|occur) (?:multiple|several|self|loops)"
    r"|[^,;]*\b(?:may|might)(?: not)?(?: necessarily)? fit in(?:to)? an? (?:signed )?32\W+bit"
    r"|[^,;]*\b(?:loops|edges) are (?:possible|allowed)\W*$"
    r"|(?:note that |however, )?(?:(?!no |only|assume|guarantee)[^,;])*\b(?:may|might|can) "
    r"(?:overlap|coincide|intersect|be equal|(?:have|be) the same|be \w+ by more than one)[^,;]*$",
    re.IGNORECASE,
)


def is_promise(text: str) -> bool:
    return bool(_PROMISE.search(text)) and not re.search(r"\bfits? in|\bbit\b", text)


def is_unread(sentence: Sentence, rest: str, is_partly_read: bool, has_values: bool) -> bool:
    """`rest` is the sentence without what was read of it. `has_values`: it brings some in."""
    if sentence.section == "story":
        is_fact = _STORY_FACT.search(rest) and not _OF_THE_TASK.search(rest)
        return bool(is_fact or (is_promise(rest) and not is_partly_read))
    rest = _IDLE.sub("", rest)
    if sentence.is_format or (
        _HARMLESS.match(rest) and not re.search("[<>=]|prime|distinct", rest)
    ):
        return False
    if _RESTRICTING.search(rest):
        return True
    if _has_remark_among_bounds(sentence.text, rest) or _has_unordered_corners(sentence.text):
        return True
    if not (is_partly_read or has_values or _EXPLAINING.search(sentence.text)):
        return len(re.findall(r"[a-z]{3,}", rest)) > 1
    is_promising = sentence.section == "constraints" or _PROMISING.search(rest)
    promised = _PROMISE.split(rest)[1:]
    says_more = len(re.findall(r"[a-z]{6,}", "".join(promised))) > _MOST_SPARE_WORDS
    return bool(is_promising and (says_more or not is_partly_read))


def _has_remark_among_bounds(text: str, rest: str) -> bool:
    """As in (1 <= k <= n, k divides n)."""
    remarks = (remark for inner in _AMONG_BOUNDS.findall(text) for remark in _REMARK.findall(inner))
    return any(remark in rest and not _EXPLAINING.search(remark) for remark in remarks)


def _has_unordered_corners(text: str) -> bool:
    """Their names give an order that no bound gives."""
    corners = re.findall(r"(?:upper|lower|top|bottom)[- ](?:left|right)", text)
    return len(corners) > 1 and "integers" in text and not re.search(rf"{NAME} <=? {NAME} <", text)
