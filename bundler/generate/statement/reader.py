"""All that rules can read in one statement."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bundler.generate.statement.guarantees import Guarantee, Kind, find_guarantees
from bundler.generate.statement.outline import Described, find_outline, find_query_forms
from bundler.generate.statement.relations import Relation, find_relations
from bundler.generate.statement.text import Sentence, sentences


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
    for sentence in found:
        guarantees, rest = find_guarantees(sentence)
        is_bounding = sentence.section != "story" and not sentence.is_format
        relations, rest = find_relations(rest) if is_bounding else ([], rest)
        claims.append(Claims(sentence, relations, guarantees, rest))
    return Statement(claims, find_outline(found), find_query_forms(found))
