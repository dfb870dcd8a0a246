"""The writing commands run at once and are killed midway. All that they acknowledged is there."""

import json
import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bundler.archive.problem import Problem
from tests.support import ROOT, slow, write_files

COMMENT = "# forgot n = 1\n"
WEIGHTS = {"mark": 8, "add": 4, "import": 4, "sync": 3, "package": 2, "solved": 1, "submit": 1}
WEIGHTS |= {"init": 1, "build": 1}


def job(kind, number, sources, folder):
    """Each brings records that hold its number. An answer is twice its input."""
    input, answer = f"{number}\n", f"{2 * number}\n"
    if kind == "import":
        url = "https://codeforces.com/contest/1/problem/A"
        payload = {"url": url, "tests": [{"input": input, "output": answer}]}
        write_files(sources, {f"{number}.json": json.dumps(payload)})
    elif kind == "package":
        files = {f"data/secret/{number}.in": input, f"data/secret/{number}.ans": answer}
        write_files(sources / str(number), {"problem.yaml": "name: Double\n", **files})
    elif kind == "submit":
        write_files(folder, {f"v{number}.py": f"print({number} * 0 + 2 * int(input()))\n"})
    arguments = {
        "mark": ["mark", "1A", "WA", "--time", number],
        "add": ["add", "1A", "--answer", answer],
        "import": ["import", sources / f"{number}.json"],
        "init": ["init"],
        "build": ["build", "2A"],
        "sync": ["sync", "--full"],
        "package": ["import", sources / str(number), "--as", "1A"],
        "solved": ["mark", "--all", "solved"],
        "submit": ["submit", f"2A/v{number}", "--no-open", "--python", sys.executable],
    }[kind]
    return {"kind": kind, "number": number, "arguments": list(map(str, arguments)), "stdin": input}


def numbers_in(cases):
    pairs = [
        (int(case.input.read_text()), case.answer and case.answer.read_text()) for case in cases
    ]
    assert [answer for _, answer in pairs] == [f"{2 * number}\n" for number, _ in pairs]
    return {number for number, _ in pairs}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("seed", [0, *slow(1)])
def test_every_acknowledged_record_is_found(archive, problem, cp, tmp_path, seed):
    draw = random.Random(seed)
    write_files(archive, {"pyproject.toml": '[tool.cpkit]\njudges.codeforces.handle = "ada"\n'})
    shared, submitted = (
        problem({"submissions/verdicts.toml": COMMENT}),
        problem(name="codeforces/2A"),
    )
    kinds = [*WEIGHTS, *draw.choices(list(WEIGHTS), list(WEIGHTS.values()), k=60 if seed else 16)]
    jobs = [
        job(kind, number, tmp_path / "sources", submitted) for number, kind in enumerate(kinds, 100)
    ]
    for index, each in enumerate(jobs):
        each["killed_at"] = (
            draw.randrange(6) if index >= len(WEIGHTS) and draw.random() < 0.5 else None
        )
    draw.shuffle(jobs)

    command = [sys.executable, "-P", Path(__file__).with_name("writers.py")]
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        command,
        input=json.dumps(jobs),
        cwd=archive,
        env=env,
        capture_output=True,
        text=True,
        timeout=120,
    )
    statuses = json.loads(done.stdout)
    assert set(statuses) == {0, -signal.SIGKILL}, done.stderr

    def acknowledged(*kinds):
        pairs = zip(jobs, statuses, strict=True)
        return {each["number"] for each, status in pairs if each["kind"] in kinds and status == 0}

    first, second = (Problem.from_file(each / "solution.py") for each in (shared, submitted))
    assert acknowledged("mark") <= {each.time_ms for each in first.submissions}
    assert acknowledged("sync") <= {int(each.id) for each in first.submissions if each.id}
    assert acknowledged("add", "import") <= numbers_in(first.cases())
    assert acknowledged("package") <= numbers_in(first.full_set())
    kept = "".join(path.read_text() for path in submitted.glob("submissions/*.py"))
    assert all(f"{number} * 0" in kept for number in acknowledged("submit"))
    assert (first.metadata.title, second.status) == ("Double", "solved")
    assert (shared / "submissions/verdicts.toml").read_text().startswith(COMMENT)
    assert (archive / ".gitignore").read_text().count(".cache/") == 1
    assert list(archive.glob("dist/*/*.edited*")) == []
    assert cp("mark", "1A", "AC").returncode == 0  # no killed command has kept a lock
