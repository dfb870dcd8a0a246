"""The solution that a new problem starts with."""

from bundler.archive.problem import Problem
from bundler.base.files import read_clean
from bundler.base.resources import render, template_path

_TEMPLATE = "new_solution.py.j2"


def blank_solution(problem: Problem) -> bytes:
    templates = problem.archive.templates if problem.archive else None
    text = read_clean(template_path(_TEMPLATE, templates))
    if not any(mark in text for mark in (b"{{", b"{%", b"{#")):  # jinja2 is slow to import
        return text
    # The template sees only the folder's names, so no text from outside can become code.
    values = {"judge": problem.judge_key, "id": problem.id, "url": usual_url(problem)}
    return render(_TEMPLATE, templates, **values).encode()


def is_blank(problem: Problem) -> bool:
    return read_clean(problem.solution).strip() in (b"", blank_solution(problem).strip())


def usual_url(problem: Problem) -> str:
    """Return the URL that the id alone tells, or ""."""
    from bundler.archive.ids import from_id

    address = from_id(problem.id, problem.judges, problem.judges.get(problem.judge_key))
    return address.url if address and address.judge == problem.judge_key else ""
