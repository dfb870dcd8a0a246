"""The cph-submit extension, for Codeforces. It polls a fixed port, and submits whatever it gets."""

from email.message import Message

from bundler.submit.codeforces import SITE, Task
from bundler.submit.handover import Pickup
from bundler.submit.model import Destination, Job

NAME = "cph-submit"
PORT = 27121

_LANGUAGE_IDS = {"pypy": 70, "cpython": 31, "cpp": 89}


def statement(destination: Destination) -> str:
    """Return "" for any other judge's problem, which the extension would send to Codeforces."""
    task = Task.of_url(destination.statement) if destination.judge.key == "codeforces" else None
    if task and task.path.startswith("/problemset/gymProblem/"):
        return f"{SITE}/gym/{task.contest}/problem/{task.letter}"
    return SITE + task.path if task else ""


def pickup(destination: Destination, job: Job) -> Pickup:
    reply = {
        "empty": False,
        "problemName": destination.problem.id,
        "url": statement(destination),
        "sourceCode": job.text,
        "languageId": _LANGUAGE_IDS[job.runtime],
    }
    return Pickup(NAME, PORT, _is_asking, reply, no_job={"empty": True})


def _is_asking(path: str, headers: Message) -> bool:
    """A web page cannot send this header, since no reply here allows it to."""
    return path == "/getSubmit" and headers["cph-submit"] == "true"
