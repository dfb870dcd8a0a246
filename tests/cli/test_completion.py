"""Completion in real shells, with real Tab keys. No line is run: each is only printed."""

import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from bundler.cli.commands.completion import suggestions
from tests.example_archive import write_archive
from tests.support import write_files

pty = pytest.importorskip("pty")

BASH_COMPLETION = Path("/usr/share/bash-completion/bash_completion")
LINES = {
    "cp test 1866l": "cp test 1866L",
    "cpkit build --runtime cpy": "cpkit build --runtime cpython",
    "cpkit list --tag sprag": "cpkit list --tag sprague $(grundy)",
    "cp stats pyproj": "cp stats pyproject.toml",
    "cp pyproj": "cp pyproject.toml",
    "cp -r pyproject.toml 186": "cp -r pyproject.toml 186.txt",
    "cp run 186": "cp run 186.txt",  # a file named run is here, so this is a copy
}


@pytest.fixture
def archive(tmp_path):
    return write_archive(tmp_path / "archive")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("st", ["stress", "stats"]),
        ("test ", ["abc100_a", "900A", "1866L", "2000B"]),
        ("submit --force 1866l", ["1866L"]),
        ("build codef", ["codeforces/900A", "codeforces/1866L", "codeforces/2000B"]),
        ("stress codeforces/2", ["codeforces/2000B"]),
        ("test ./", []),
        ("build -o ", []),
        ("build --runtime p", ["pypy"]),
        ("list --ju", ["--judge"]),
        ("build --without q", ["queues"]),
        ("list --judge code", ["codeforces", "codechef"]),
        ("list --status t", ["todo"]),
        ("list --uses fen", ["Fenwick"]),
        ("completion z", ["zsh"]),
        ("nonsense 1", []),
    ],
)
def test_suggestions(archive, line, expected):
    assert suggestions(line.split(" "), archive) == expected


@pytest.fixture
def shell(archive, tmp_path):
    """Start a shell in the archive, with this cpkit on its PATH."""
    tags = "tags = ['sprague $(grundy)']"
    write_files(archive, {"run": "", "186.txt": "", "solutions/cses/1/problem.toml": tags})
    launcher = f'#!/bin/sh\nexec "{sys.executable}" -P -m bundler "$@"\n'
    (write_files(tmp_path / "bin", {"cpkit": launcher}) / "cpkit").chmod(0o755)
    path = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"

    def start(name, *arguments, **streams):
        if not shutil.which(name):
            pytest.skip(f"no {name} on PATH")
        env = {"PATH": path, "HOME": str(tmp_path), "TERM": "xterm", "LANG": "C.UTF-8"}
        return subprocess.Popen([name, *arguments], cwd=archive, env=env, **streams)

    return start


def press_tab(shell, arguments, setup, lines):
    """Type each line and a Tab, and return the words that the shell made of it."""
    ours, theirs = pty.openpty()
    streams = {"stdin": theirs, "stdout": subprocess.PIPE, "stderr": theirs}
    try:
        with shell(*arguments, **streams, start_new_session=True) as process:
            watchdog = threading.Timer(90, process.kill)
            watchdog.start()
            os.write(ours, f"{setup}; echo ready\n".encode())
            printed = [process.stdout.readline()]
            for line in lines:
                os.write(ours, f"{line}\t\x01echo \n".encode())  # Ctrl-A goes to the line's start
                printed.append(process.stdout.readline())
            watchdog.cancel()
            process.kill()
    finally:
        os.close(ours)
        os.close(theirs)
    return {line: text.decode().strip() for line, text in zip(lines, printed[1:], strict=True)}


@pytest.mark.parametrize("with_bash_completion", [False, True])
def test_bash(shell, with_bash_completion):
    setup, expected = 'eval "$(cpkit completion bash)"; eval "$(cpkit completion bash)"', LINES
    if with_bash_completion:
        if not BASH_COMPLETION.exists():
            pytest.skip("bash-completion is not installed")
        setup, expected = f". {BASH_COMPLETION}; {setup}", {**LINES, "cp --recur": "cp --recursive"}
    assert press_tab(shell, ["bash", "--norc", "-i"], setup, expected) == expected


@pytest.mark.slow
def test_zsh(shell):
    setup = 'bindkey -e; autoload compinit; compinit -uD; eval "$(cpkit completion zsh)"'
    expected = {**LINES, "cp --recur": "cp --recursive"}
    assert press_tab(shell, ["zsh", "-fi"], setup, expected) == expected


def test_fish(shell):
    asks = "".join(f"; echo (complete -C '{line}')" for line in LINES)
    with shell(
        "fish", "-c", f"cpkit completion fish | source{asks}", stdout=subprocess.PIPE
    ) as fish:
        offered = fish.communicate(timeout=60)[0].decode().splitlines()
    completed = [
        re.sub(r"\S+$", lambda _, o=o: o, line) for line, o in zip(LINES, offered, strict=True)
    ]
    assert completed == list(LINES.values())
