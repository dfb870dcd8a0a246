"""Holding a program against the version of Python that the judge runs."""

from collections.abc import Collection, Iterator, Sequence

from bundler.base.judges import RUNTIME_TITLES, Version
from bundler.gate.annotations import type_features
from bundler.gate.concern import Concern
from bundler.gate.stdlib_uses import stdlib_features
from bundler.gate.syntax import Feature, syntax_features
from bundler.program import stdlib
from bundler.program.facts import Facts
from bundler.program.request import Target
from bundler.program.text.source import Source


def needed_version(sources: Sequence[Source]) -> Version:
    """Return the oldest Python, from 3.6 on, that has all the syntax and names that are used."""
    version = stdlib.OLDEST
    for facts in map(Facts, sources):
        features = [*syntax_features(facts), *type_features(facts), *stdlib_features(facts, ())]
        version = max([version, *(feature.since for feature in features)])
    return version


def missing_in_version(facts: Facts, target: Target, inlined: Collection[str]) -> Iterator[Concern]:
    if not (level := target.runtime.level):
        return
    confirmed = "python" not in target.runtime.unconfirmed
    for feature in (*syntax_features(facts), *type_features(facts)):
        if not _has(level, feature):
            yield Concern("new-syntax", feature.node, *_explain(feature, target), refuses=confirmed)
    for feature in stdlib_features(facts, inlined):
        if not _has(level, feature):
            yield Concern("missing-name", feature.node, *_explain(feature, target))


def _has(level: Version | None, feature: Feature) -> bool:
    return level is None or feature.since <= level < (feature.removed or (4, 0))


def _explain(feature: Feature, target: Target) -> tuple[str, str]:
    judge, runtime = target.judge, target.runtime
    if feature.removed and runtime.level and feature.removed <= runtime.level:
        fact = f"{feature.what} was removed in Python 3.{feature.removed[1]}"
    else:
        fact = f"{feature.what} needs Python 3.{feature.since[1]}"
    runs = "probably runs" if "python" in runtime.unconfirmed else "runs"
    fix = feature.fix or "do without it"
    for name, other in judge.pythons.items():
        if _has(other.level, feature):
            fix += f', or set runtime = "{name}" in problem.toml'
    title = RUNTIME_TITLES[target.runtime_name]
    return f"{fact}, and {judge.name} {runs} {title} {runtime.python}", fix
