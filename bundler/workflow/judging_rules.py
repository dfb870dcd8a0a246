"""A problem's limits and its way to compare: from problem.toml, or else from its judge."""

from bundler.archive.problem import METADATA, Problem
from bundler.archive.spellings import spellings
from bundler.base.diagnostics import Place, UserError
from bundler.base.inputs import listing
from bundler.base.settings import place_of_key
from bundler.grade.compare import Comparison
from bundler.run.limits import MB, OUTPUT_LIMIT, Limits
from bundler.workflow.build import Build

# No usual judge allows this much, and the least that one allows is no less in a smaller unit.
TOO_MANY_SECONDS = 100
_TOO_MANY_MEGABYTES = {"memory_limit": 16_000, "output_limit": 4096}
_LIKE_SETTINGS = r"(pr\w*b\w*m|setting|limit)[^.]*(\.toml)?[._](to?ml|tmol|tom)(\.txt)?"


def limits_of(build: Build) -> Limits:
    problem, meta = build.problem, build.problem.metadata
    _require_one_settings_file(problem)
    if meta.time_limit >= TOO_MANY_SECONDS and not build.options.time_limit:
        _refuse(problem, "time_limit", "seconds", "milliseconds", meta.time_limit / 1000)
    for key, too_many in _TOO_MANY_MEGABYTES.items():
        if (amount := getattr(meta, key) or 0) >= too_many:
            unit, scale = ("bytes", MB) if amount >= 4 * MB else ("KB", 1024)
            _refuse(problem, key, "MB", unit, round(amount / scale))
    answer = (meta.output_limit or build.target.judge.output_limit or 0) * MB
    output = max(OUTPUT_LIMIT, answer)
    return Limits(build.time_limit, meta.memory_limit * MB, output, answer or None)


def comparison_of(build: Build) -> Comparison:
    meta, profile = build.problem.metadata, build.target.judge
    return Comparison(
        meta.compare or profile.compare,
        profile.ignore_case if meta.ignore_case is None else meta.ignore_case,
        meta.tolerance,
        meta.tolerance_kind,
        meta.relative_tolerance,
        meta.compare_style or profile.compare_style,
    )


def _refuse(problem: Problem, key: str, unit: str, likely_unit: str, meant: float) -> None:
    """Only judging refuses such a limit: an archive that holds one must still open."""
    if not problem.allows("large-limit"):
        amount = getattr(problem.metadata, key)
        message = f"{key} is in {unit}, and {amount:.15g} looks like {likely_unit}"
        hint = f'write {key} = {meant:g}; or, if {unit} are meant, allow = ["large-limit"]'
        raise UserError.of("large-limit", message, hint, place_of_key(problem.settings_file, key))


def _require_one_settings_file(problem: Problem) -> None:
    match spellings(problem.folder / METADATA):
        case [used, other, *_]:
            message = f"{used.name} is here too, and either could hold the settings"
            raise UserError.of("two-settings", message, f"keep only {METADATA}", Place(other))
        case [] if (near := listing(problem.folder, _LIKE_SETTINGS)) and not problem.allows(
            "unused-file"
        ):
            message = "this looks like the problem's settings, but is not read"
            raise UserError.of("unused-file", message, f"rename it to {METADATA}", Place(near[0]))
