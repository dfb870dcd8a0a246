"""./dev with real virtual environments, and a stand-in for pip that only keeps count."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, write_files

FAKE_PIP = """
    import os, pathlib, signal, sys, sysconfig
    if "install" in sys.argv:
        if os.environ["PIP"] == "fail":
            sys.exit(1)
        if os.environ["PIP"] == "die":
            pathlib.Path(sys.prefix, "debris").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        pathlib.Path(sysconfig.get_path("purelib"), "x-1.dist-info").mkdir(exist_ok=True)
        with open("installs", "a") as log:
            log.write(".")
        print("chatter")
"""


@pytest.fixture
def checkout(tmp_path):
    write_files(tmp_path, {"fake/pip.py": FAKE_PIP})
    (tmp_path / "fake/python3").symlink_to(os.path.realpath(sys.executable))
    root = write_files(tmp_path / "my checkout", {"pyproject.toml": "", "scripts/cp": ""})
    shutil.copy(ROOT / "dev", root)
    return root


def start(root, *command, pip="work"):
    fake = root.parent / "fake"
    env = {"PATH": f"{fake}:/usr/bin:/bin", "PYTHONPATH": str(fake), "PIP": pip}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([root / "dev", *command], cwd=root.parent, env=env, **pipes)


def dev(root, *command, **options):
    process = start(root, *command, **options)
    return *process.communicate(timeout=60), process.returncode


def installs(root):
    assert dev(root, "true")[2] == 0
    return len((root / "installs").read_text())


def test_it_runs_the_command_in_the_venv_and_is_then_quiet(checkout):
    program = "import os, sys; print(sys.prefix, os.getcwd(), sys.argv[1]); sys.exit(3)"
    expected = f"{checkout}/.venv {checkout.parent} a b\n"
    assert dev(checkout, "python", "-c", program, "a b")[::2] == (expected, 3)
    assert dev(checkout, "python", "-c", program, "a b") == (expected, "", 3)


def test_it_installs_again_only_when_something_changed(checkout):
    assert installs(checkout) == installs(checkout) == 1
    (checkout / ".venv/mine").touch()
    (checkout / "pyproject.toml").write_text("# changed")
    assert installs(checkout) == 2
    next(checkout.glob(".venv/lib/*/site-packages/x-1.dist-info")).rmdir()
    assert installs(checkout) == 3
    assert (checkout / ".venv/mine").exists()


def test_a_moved_checkout_gets_a_new_venv(checkout):
    installs(checkout)
    moved = checkout.rename(checkout.with_name("moved"))
    assert installs(moved) == 2
    assert "my checkout" not in (moved / ".venv/bin/activate").read_text()


@pytest.mark.slow
@pytest.mark.parametrize("pip", ["fail", "die"])
def test_it_recovers_from_a_broken_install(checkout, pip):
    out, error, status = dev(checkout, "echo", "ran", pip=pip)
    assert (out, status) == ("", 1)
    assert "the install failed" in error
    assert installs(checkout) == 1
    assert not (checkout / ".venv/debris").exists()


def test_several_at_once_install_once(checkout):
    processes = [start(checkout, "echo", "ran") for _ in range(3)]
    assert [process.communicate(timeout=60)[0] for process in processes] == ["ran\n"] * 3
    assert installs(checkout) == 1


def test_no_command_is_a_wrong_call(checkout):
    assert dev(checkout)[2] == 2
    assert not (checkout / ".venv").exists()
