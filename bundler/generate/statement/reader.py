"""All that rules can read in one statement."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.guarantees import find_guarantees
from bundler.generate.statement.kinds import Guarantee, Kind
from bundler.generate.statement.named_sums import NamedSum, find_named_sums, highest
from bundler.generate.statement.outline import find_outline, find_query_forms
from bundler.generate.statement.pieces import Described
from bundler.generate.statement.relations import Relation, find_relations, symbols_in
from bundler.generate.statement.subtasks import after_subtasks, is_row
from bundler.generate.statement.text import BOUNDING, Sentence, sentences
from bundler.generate.statement.unread import is_promise, is_unread
from bundler.generate.statement.wordings import AT_MOST, TEXT, as_sums, counted_things, take_counts

_OF_LENGTH = re.compile(r"\bstring ([A-Za-z]) (?:of|with) length ([A-Za-z])\b(?! ?[-+*])")

_TOP = re.compile(rf"<|{AT_MOST}")
_SOME_MOST = re.compile(rf"{AT_MOST} (\d\d[\d*^]*) [a-z]+s\b")  # perhaps of a string's letters
_NO_FURTHER_LIMITS = re.compile(r"\bno (?:\w+ )?(?:constraint|limit|restriction)s?", re.IGNORECASE)
_OF_THE_SCORE = re.compile(
    r"\b(?:your|full|solution's) score|\b(?:worth|get|give) \w+ points", re.IGNORECASE
)
_CASES_TO_THE_END = re.compile(r"\bcases\b.*(?:\bend[- ]of[- ](?:the )?file|\bEOF\b)")
_ONLY_ALLOWS = re.compile(r"(?:Note that i|I)t(?: is|'s)(?: also)? possible that [^,;]*$")
_CASE_COUNT = re.compile(r"\bnumber of test ?cases|\bover all test ?cases|^case_", re.IGNORECASE)


class Claims(NamedTuple):
    """What one sentence says."""

    sentence: Sentence
    relations: list[Relation]
    guarantees: list[Guarantee]
    rest: str  # the sentence without its relations


@dataclass(frozen=True)
class Statement:
    claims: list[Claims] = field(default_factory=list)
    outline: list[Described] = field(default_factory=list)
    query_forms: dict[str, Described] = field(default_factory=dict)
    asides: list[Relation] = field(default_factory=list)  # in the story, or for some tests only
    last_subtask: list[Relation] = field(default_factory=list)  # they are among the asides
    undecided: list[str] = field(default_factory=list)  # of the last subtask, or of every test

    def readings(self) -> Iterator["Statement"]:
        """With its outline, and then without, since that may be misread."""
        yield self
        if self.outline:
            yield replace(self, outline=[])

    @property
    def names(self) -> list[str]:
        """Those of the Input section, in the order in which it brings them up."""
        texts = (c.sentence.text for c in self.claims if c.sentence.section == "input")
        return symbols_in(" ".join(texts))

    @property
    def relations(self) -> list[Relation]:
        return [relation for claims in self.claims for relation in claims.relations]

    @property
    def has_cases(self) -> bool:
        texts = [claims.sentence.text for claims in self.claims]
        starts_with_t = [piece.values for piece in self.outline[:1]] in ([("t",)], [("T",)])
        is_of_cases = starts_with_t and any("test case" in text for text in texts)
        return is_of_cases or any(map(_CASE_COUNT.search, texts))

    @property
    def has_uncounted_cases(self) -> bool:
        return self.has_words(_CASES_TO_THE_END)

    def has_words(self, pattern: re.Pattern[str]) -> bool:
        return any(pattern.search(claims.sentence.text) for claims in self.claims)

    def says(self, *kinds: Kind, with_story: bool = True) -> bool:
        claims = (c for c in self.claims if with_story or c.sentence.section != "story")
        return any(said.kind in kinds for each in claims for said in each.guarantees)


def read_statement(text: str) -> Statement:
    told = sentences(text)
    everything = [sentence for sentence in told if sentence.section != "output"]
    found = [sentence for sentence in everything if sentence.section != "scoring"]
    outline = find_outline(found)
    claims, counts = _read_claims(found, _named_lengths(found, outline))
    promises = (s for s in told if s.section == "output" and is_promise(s.text))
    claims += [Claims(s._replace(section="story"), [], [], s.text) for s in promises]
    asides = _asides(everything, claims, counts)
    claims = _with_named_sums(claims, find_named_sums(everything, outline), asides)
    scoring = [s.text for s in everything if s.section == "scoring"]
    rows = [text for text in scoring if is_row(text)]
    last = [relation for text in rows[-1:] for relation in find_relations(text)[0]]
    undecided = [text for text in after_subtasks(scoring) if _restricts_in_words(text)]
    return Statement(claims, outline, find_query_forms(found), asides, last, undecided)


def _read_claims(
    found: Sequence[Sentence], lengths: Mapping[str, Expr]
) -> tuple[list[Claims], list[str]]:
    """Also return bounds such as "at most 3 roads", which may be said of each town."""
    counted = counted_things(s.text for s in found if s.section == "input")
    claims, counts = [], []
    for sentence in found:
        guarantees, rest = find_guarantees(sentence._replace(text=as_sums(sentence.text, counted)))
        bounds, rest = take_counts(rest, counted)
        counts += bounds
        is_bounding = sentence.section != "story" and not sentence.is_format
        rest = "" if _ONLY_ALLOWS.match(rest) else rest
        relations, rest = find_relations(rest) if is_bounding else ([], rest)
        renamed = ((each, each.replacing(lengths)) for each in relations)
        # |S| = N says no more once N means |S|.
        relations = [new for old, new in renamed if old.left == old.right or new.left != new.right]
        claims.append(Claims(sentence, relations, guarantees, rest))
    return claims, counts


def _asides(
    everything: Sequence[Sentence], claims: Sequence[Claims], counts: Sequence[str]
) -> list[Relation]:
    """List the bounds that are a last resort for a value with no other."""
    texts = [s.text for s in everything if s.section not in BOUNDING and _TOP.search(s.text)]
    rests = (each.rest for each in claims if each.sentence.section != "story")
    lengths = [f"|{TEXT}| <= {most}" for rest in rests for most in _SOME_MOST.findall(rest)]
    found = [r for text in (*texts, *counts, *lengths) for r in find_relations(text)[0]]
    return found + [r for each in claims for r in each.relations if r.names == {f"_{TEXT}"}]


def _with_named_sums(
    claims: list[Claims], sums: Iterable[NamedSum], asides: list[Relation]
) -> list[Claims]:
    """Put each bound on such a name as one on the sum itself."""
    for name, what, sentence in sums:
        stated = [relation for each in claims for relation in each.relations]
        if not (most := highest(name, stated) or highest(name, asides)):
            continue
        claims = [
            each._replace(relations=[r for r in each.relations if name not in r.names])
            for each in claims
        ]
        said = Sentence(sentence.at, "constraints", f"The sum of {what} is at most {most}.")
        guarantees, rest = find_guarantees(said)
        claims.append(Claims(said, [], guarantees, rest))
    return claims


def _restricts_in_words(text: str) -> bool:
    """Its bounds are left out: they are among the asides."""
    if _OF_THE_SCORE.search(text):
        return False
    sentence = Sentence(0, "input", text)
    guarantees, rest = find_guarantees(sentence)
    relations, rest = find_relations(_NO_FURTHER_LIMITS.sub("", rest))
    return bool(guarantees) or is_unread(sentence, rest, bool(relations), has_values=True)


def _named_lengths(found: Sequence[Sentence], outline: Sequence[Described]) -> dict[str, Expr]:
    """After "a string S of length N", N means |S|, unless the input has an N of its own."""
    given = {name for line in outline for name in line.names}
    pairs = (pair for sentence in found for pair in _OF_LENGTH.findall(sentence.text))
    return {n: Expr(f"_{s}") for s, n in pairs if s in given and n not in given}
