"""All that rules can read in one statement."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.guarantees import Guarantee, Kind, find_guarantees
from bundler.generate.statement.outline import Described, find_outline, find_query_forms
from bundler.generate.statement.relations import Relation, find_relations
from bundler.generate.statement.text import Sentence, sentences

_OF_LENGTH = re.compile(r"\bstring ([A-Za-z]) (?:of|with) length ([A-Za-z])\b(?! ?[-+*])")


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

    @property
    def relations(self) -> list[Relation]:
        return [relation for claims in self.claims for relation in claims.relations]

    def says(self, *kinds: Kind, with_story: bool = True) -> bool:
        claims = (c for c in self.claims if with_story or c.sentence.section != "story")
        return any(said.kind in kinds for each in claims for said in each.guarantees)


def read_statement(text: str) -> Statement:
    found, claims = sentences(text), []
    outline = find_outline(found)
    lengths = _named_lengths(found, outline)
    for sentence in found:
        guarantees, rest = find_guarantees(sentence)
        is_bounding = sentence.section != "story" and not sentence.is_format
        relations, rest = find_relations(rest) if is_bounding else ([], rest)
        relations = [
            Relation(a.replacing(lengths), sign, b.replacing(lengths)) for a, sign, b in relations
        ]
        relations = [r for r in relations if r.sign != "=" or r.left != r.right]
        claims.append(Claims(sentence, relations, guarantees, rest))
    return Statement(claims, outline, find_query_forms(found))


def _named_lengths(found: Sequence[Sentence], outline: Sequence[Described]) -> dict[str, Expr]:
    """After "a string S of length N", N means |S|, unless the input has an N of its own."""
    given = {name for line in outline for name in line.names}
    pairs = (pair for sentence in found for pair in _OF_LENGTH.findall(sentence.text))
    return {n: Expr(f"_{s}") for s, n in pairs if s in given and n not in given}
