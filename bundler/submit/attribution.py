"""AtCoder's rule: AI-written library code must be public beforehand, and its URL be submitted."""

from typing import TYPE_CHECKING

from bundler.archive.root import Archive
from bundler.base.diagnostics import Diagnostic
from bundler.base.judges import Judge

if TYPE_CHECKING:  # `cp listen` does without the bundler
    from bundler.workflow.build import Build

_CODE = "library-url"
_SET_IT = 'set library_url = "https://..." under [tool.cpkit] in pyproject.toml'


def warnings_for_contest(archive: Archive, judge_key: str) -> list[Diagnostic]:
    """Warn when a problem arrives, while there is time to act."""
    judge = archive.judges.get(judge_key.lower())
    if not (judge and judge.wants_library_url) or archive.config.library_url.strip():
        return []
    message = f"cplib and the helpers that cpkit adds are model-written; {_rule(judge)}"
    hint = f"if they were published, {_SET_IT}; if not, import no cplib and submit with --no-tune"
    return _warning(message, hint, archive.config.allow)


def warnings_for_bundle(build: "Build") -> list[Diagnostic]:
    judge, archive, bundle = build.target.judge, build.problem.archive, build.bundle
    url = archive.config.library_url.strip() if archive else ""
    if not (judge.wants_library_url and bundle.model_written) or (url and url in bundle.text):
        return []
    parts = " and ".join(bundle.model_written)
    message = f"the bundle holds model-written code ({parts}) and no library_url; {_rule(judge)}"
    if url:
        hint = "add {{ library_url }} to the header in your templates/"
    elif archive:
        hint = f"{_SET_IT}, to the page where that code is published"
    else:
        hint = f"start an archive with `cp init`, and {_SET_IT}"
    allowed = (*(archive.config.allow if archive else ()), *build.problem.metadata.allow)
    return _warning(message, hint, allowed)


def _rule(judge: Judge) -> str:
    return f"{judge.name} wants such code public before the contest, and its URL in the submission"


def _warning(message: str, hint: str, allowed: tuple[str, ...]) -> list[Diagnostic]:
    return [] if _CODE in allowed else [Diagnostic(_CODE, message, hint, severity="warning")]
