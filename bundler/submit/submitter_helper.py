"""The Submitter Helper extension, for Codeforces, AtCoder and Luogu.

The submit page is opened with a port and a one-time key in its fragment, and the extension fetches
the job from there. It does not select the problem, so the page's address must.
"""

import re
import secrets
from urllib.parse import urlsplit

from bundler.submit.codeforces import SITE, Task
from bundler.submit.handover import Pickup
from bundler.submit.model import Destination, Job

NAME = "Submitter Helper"

_HEADERS = (("Access-Control-Allow-Origin", "*"), ("Access-Control-Allow-Private-Network", "true"))


def submit_page(destination: Destination) -> str:
    """Return "" where the extension does not work. It runs on these hosts alone, not on mirrors."""
    key, path = destination.judge.key, urlsplit(destination.statement).path
    if key == "atcoder" and (found := re.match(r"(/contests/[\w-]+)/tasks/([\w-]+)", path)):
        return f"https://atcoder.jp{found[1]}/submit?taskScreenName={found[2]}"
    if key == "luogu" and (found := re.match(r"/problem/\w+", path)):
        return f"https://www.luogu.com.cn{found[0]}"
    if key == "codeforces" and (task := Task.of_url(destination.statement)):
        if path.startswith("/problemset/problem/"):
            return f"{SITE}/problemset/submit/{task.contest}/{task.letter}"
        if path.startswith(("/gym/", "/problemset/gymProblem/")):
            return f"{SITE}/gym/{task.contest}/submit/{task.letter}"
        if path.startswith("/contest/"):
            return f"{SITE}/contest/{task.contest}/submit/{task.letter}"
    return ""


def new_key() -> str:
    return secrets.token_hex(16)


def pickup(destination: Destination, job: Job, key: str) -> Pickup:
    reply = {
        "site": destination.judge.key,
        "url": submit_page(destination),
        "language": job.runtime,
        "source": job.text,
    }
    return Pickup(NAME, 0, lambda path, _: path == f"/job/{key}", reply, headers=_HEADERS)


def page_with_job(destination: Destination, port: int, key: str) -> str:
    return f"{submit_page(destination)}#submitter={port}:{key}"
