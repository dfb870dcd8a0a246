"""What a statement says about judging: an allowed error, any letter case, several answers."""

import re
from collections.abc import Iterator

from bundler.intake.incoming_problem import Arrival


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_LONGEST_SENTENCE = 600
_QUOTED = 100  # characters of a sentence that are shown
_TEX_NOISE = re.compile(r"\$+|\\[()\[\],;! ]|\\(?:text|math)[a-z]*|[{}]")
_SENTENCE_END = re.compile(r"(?<!i\.e\.)(?<!e\.g\.)(?<=[.!?])\s+|。")

# 10^-6, which is "10 - 6" when the exponent was a <sup>; 5 \cdot 10^-7; 1e-6; 0.001
_SMALL_NUMBER = _words(
    r"(?<![\d.])(?:(?:(?P<factor>\d(?:\.\d+)?) ?(?:\\cdot|\\times|[·⋅*\u00d7]) ?)?10 ?\^? ?\(?"
    r"|(?P<digits>\d(?:\.\d+)?) ?e) ?- ?(?P<exponent>\d\d?)(?!\d)"
    r"|(?<![\d.])(?P<decimal>0\.0*[1-9])(?!\d| ?\\?%)"
)
_ABSOLUTE = _words(r"absolute|絶対|абсолютн")
_RELATIVE = _words(r"relative|相対|относительн|max ?(\\left)?\( ?1 ?,")
_ERROR = _words(r"error|precision|accura|toleran|differ(s|ence)?\b|誤差|погрешност|ошибк|точност")
_ACCEPTED = _words(
    r"(considered|judged|regarded|deemed)( as| to be)? (correct|right|valid)|accepted"
)
_PROMISE = _words(r"guarantee|保証|гарантир")

_ANY_CASE = _words(
    r"\b(print|output|write|answer)\w*\b.*\bin (any|(an )?arbitrary) (letter )?(case|register)\b"
    r"|\b(letter|character)s?\b.*\bbe (\w+ )?in any case\b"
    r"|\bcase of\b.{0,40} not matter.*\b(yes|accepted)\b"
    r"|\b(yes|no|answers?|output|checker|judge)\b.{0,40}"
    r"(case[- ]insensitive|not case[- ]sensitive)"
    r"|(вывод|вывед|вывест|печата).*в любом регистре"
    r"|(正誤判定|ジャッジ|出力).*大文字.*小文字.*区別(しません|されません|しない)"
)
# "In any case" is also an idiom.
_OF_LETTERS = _words(
    r"letter|character|upper|lower|capital|\byes\b|(answer|word|string)s? in (any|arb)|sensitive"
    r"|\b(can|may) (print|output)|регистр|文字"
)
_FORBIDDEN = _words(r"(cannot|can't|(may|must|should|do) not|don't) (print|output)|not case.insens")

_ANY_ANSWER = _words(
    r"\b(print|output)( out)? (any|either)\b(?! (letters?|characters?|extra|leading|spaces?)\b)"
    r"|\bany\b(?! (letter|case)).{0,50}\b(will be|is|are) (accepted|considered correct)"
    r"|\b(print|output)\w*\b.*\bin (any|arbitrary) order"
    r"|\b(multiple|several|many)( \w+)? (answers|solutions)\b.*\bany"
    r"|выве\w+ люб(ой|ую|ые)\b|(どれ|いずれ|どの\w{1,8})を出力しても"
)


def read_rules(statement: str, arrival: Arrival) -> None:
    """Set what is plainly said, and warn of what is doubtful. The samples must be read first."""
    if arrival.facts.get("interactive"):
        return
    text = re.sub(r"\s+", " ", _TEX_NOISE.sub("", re.sub("[\u2212\u2013]", "-", statement)))
    sentences = [sentence[:_LONGEST_SENTENCE] for sentence in _SENTENCE_END.split(text)]
    _read_tolerance(sentences, arrival)
    _read_letter_case(sentences, arrival)
    for sentence in sentences:
        is_about_errors = _ERROR.search(sentence) and _SMALL_NUMBER.search(sentence)
        if _ANY_ANSWER.search(sentence) and not (is_about_errors or _FORBIDDEN.search(sentence)):
            message = f"several answers may be right: {_quote(sentence)}"
            hint = "`cp new ID --with checker` starts checker.py; without it, one answer passes"
            arrival.warn("needs-checker", message, hint)
            break


def _read_tolerance(sentences: list[str], arrival: Arrival) -> None:
    about = [s for s in sentences if _ERROR.search(s) and not _PROMISE.search(s)]
    stated = {error: sentence for sentence in reversed(about) for error in _small_numbers(sentence)}
    if not stated:
        if vague := [s for s in about if _ABSOLUTE.search(s) and _RELATIVE.search(s)]:
            _doubt(arrival, "tolerance", "its size could not be read", vague[0])
        return
    error, sentence = min(stated.items())
    is_absolute, is_relative = (any(map(kind.search, about)) for kind in (_ABSOLUTE, _RELATIVE))
    if len(stated) > 1:
        _doubt(arrival, "tolerance", "several are named", sentence)
    elif not any(clue.search(sentence) for clue in (_ABSOLUTE, _RELATIVE, _ACCEPTED)):
        _doubt(arrival, "tolerance", "this may not be one", sentence)
    else:
        absolute = error if is_absolute or not is_relative or _has_formula(sentences) else None
        relative = error if is_relative or _has_formula(sentences) else None
        arrival.set_tolerance(absolute, relative, f"the statement says {_quote(sentence)}")


def _has_formula(sentences: list[str]) -> bool:
    """|a - b| / max(1, |b|) is the lesser of the two errors, whatever the words call it."""
    return any(re.search(r"\| ?a ?- ?b ?\|.{0,20}max", sentence) for sentence in sentences)


def _small_numbers(sentence: str) -> Iterator[float]:
    for found in _SMALL_NUMBER.finditer(sentence):
        digits = found["factor"] or found["digits"] or "1"
        if 0 < (value := float(found["decimal"] or f"{digits}e-{found['exponent']}")) < 1:
            yield value


def _read_letter_case(sentences: list[str], arrival: Arrival) -> None:
    allowing = (s for s in sentences if _ANY_CASE.search(s) and _OF_LETTERS.search(s))
    if not (sentence := next((s for s in allowing if not _FORBIDDEN.search(s)), None)):
        return
    # A word that the statement never names is data, whose case the judge may well mind.
    named = set(re.findall(r"[a-z]{2,}", " ".join(sentences).lower())) | {"yes", "no"}
    answers = b" ".join(sample.output or b"" for sample in arrival.samples).decode().lower()
    if named.issuperset(re.findall(r"[a-z]+", answers)):
        arrival.facts["ignore_case"] = True
        arrival.reasons["ignore_case"] = f"the statement says {_quote(sentence)}"
    else:
        _doubt(arrival, "ignore_case", "the answers hold other text too", sentence)


def _doubt(arrival: Arrival, key: str, cause: str, sentence: str) -> None:
    message = f"{key} was not set, as {cause}: {_quote(sentence)}"
    arrival.warn("unsure-rule", message, f"read the statement, and set {key} in problem.toml")


def _quote(sentence: str) -> str:
    sentence = sentence.strip(" .")
    return f'"{sentence}"' if len(sentence) <= _QUOTED else f'"...{sentence[-_QUOTED:]}"'
