"""The launcher must never take a copy for a command, or a command for a copy."""

import os
import pty
import re
import shutil
import subprocess

import pytest

from bundler.cli import COMMANDS
from tests.support import ROOT, write_files

LAUNCHER = (ROOT / "scripts" / "cp").read_text()
SYSTEM_PATH = "/usr/bin:/bin"
FAKE_CPKIT = '#!/bin/sh\nprintf "%s|" "$CPKIT_PROG" "$@"; exit 7\n'


def install(folder, **scripts):
    for name, text in scripts.items():
        write_files(folder, {name: text})
        (folder / name).chmod(0o755)
    return folder


@pytest.fixture(params=["dash", "bash"])
def launcher(request):
    shell = shutil.which(request.param) or pytest.skip(f"no {request.param}")
    return LAUNCHER.replace("#!/bin/sh", f"#!{shell}", 1)


@pytest.fixture
def home(tmp_path, launcher):
    return install(tmp_path / "my bin", cp=launcher, cpkit=FAKE_CPKIT)


@pytest.fixture
def work(tmp_path):
    return write_files(tmp_path / "work", {"a": "A", "a b": "AB", "d/f": "F"})


@pytest.fixture
def cp(home, work):
    def run(*arguments, path=f"{home}:{SYSTEM_PATH}", cwd=work, stderr=subprocess.PIPE):
        options = {"stdout": subprocess.PIPE, "stderr": stderr, "text": True, "timeout": 30}
        return subprocess.run(["cp", *arguments], cwd=cwd, env={"PATH": path}, **options)

    return run


def test_the_launcher_knows_exactly_the_commands():
    listed = re.search(r"is_command\(\) \{\s+case \$1 in(.*?)\*\)", LAUNCHER, re.DOTALL)[1]
    assert set(re.findall(r"\w+", listed)) == {*COMMANDS, "help"}


def test_nothing_in_the_checkout_is_named_like_a_command():
    assert {*COMMANDS, "help"}.isdisjoint(os.listdir(ROOT))


@pytest.mark.parametrize("arguments", [[], ["help"], ["test", "a b", ""], ["build", "-o", "a"]])
def test_a_command_reaches_cpkit(cp, arguments):
    result = cp(*arguments)
    assert (result.returncode, result.stdout) == (7, "|".join(["cp", *arguments, ""]))


def test_copies_work_without_cpkit(cp, home, work):
    (home / "cpkit").unlink()
    for arguments in (["a", "b"], ["a b", "c d"], ["-r", "d", "e"], ["a", "test"]):
        assert cp(*arguments).returncode == 0
    assert [(work / name).read_text() for name in ("b", "c d", "e/f", "test")] == [
        "A",
        "AB",
        "F",
        "A",
    ]


@pytest.mark.parametrize("arguments", [["absent", "b"], ["d", "e"], ["--wrong"], ["--help"], [""]])
def test_the_system_answers_as_it_always_does(cp, arguments):
    ours, theirs = cp(*arguments), cp(*arguments, path=SYSTEM_PATH)
    assert (ours.returncode, ours.stdout, ours.stderr) == (
        theirs.returncode,
        theirs.stdout,
        theirs.stderr,
    )


def test_a_file_named_like_a_command_is_copied_outside_an_archive(cp, work):
    write_files(work, {"test": "T", "pyproject.toml": "# [tool.cpkit]\nname = 'tool.cpkit.x'\n"})
    assert cp("test", "backup").returncode == 0
    assert (work / "backup").read_text() == "T"


@pytest.mark.parametrize(
    "marker",
    [
        b"[tool.cpkit]\n",
        b"a = 1\r[tool.cpkit]\r",
        b"\xef\xbb\xbf[ tool . 'cpkit' ]\r\n",
        "[project]\r\n[tool.cpkit.judges.x]".encode("utf-16"),
        b"[tool]\ncpkit = {}\n",
    ],
)
def test_it_is_refused_inside_an_archive(cp, work, marker):
    write_files(work, {"pyproject.toml": marker, "d/test": "T", "d/it's.py": "mine"})
    result = cp("test", "it's.py", cwd=work / "d")
    assert (result.returncode, result.stdout) == (2, "")
    assert "cpkit test 'it'\\''s.py'" in result.stderr
    assert "cp ./test 'it'\\''s.py'" in result.stderr
    assert (work / "d/it's.py").read_text() == "mine"
    assert cp("./test", "copy", cwd=work / "d").returncode == 0


@pytest.mark.parametrize("call", ["test a.py", "run B.PY", "test -f a.py", "test a.py --debug"])
def test_a_solution_is_never_overwritten_outside_an_archive_either(cp, work, call):
    write_files(work, {"test": "T", "run": "R", "a.py": "mine", "B.PY": "mine"})
    result = cp(*call.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert f"cpkit {call}\n" in result.stderr
    assert (work / "a.py").read_text() == (work / "B.PY").read_text() == "mine"


def test_a_file_named_like_a_command_still_replaces_other_files(cp, work):
    write_files(work, {"run": "R"})
    assert cp("run", "a").returncode == cp("run", "new.py").returncode == 0
    assert (work / "a").read_text() == (work / "new.py").read_text() == "R"


@pytest.mark.parametrize("first", ["build", "build/f"])
@pytest.mark.parametrize("marker", ["", "[tool.cpkit]"])
@pytest.mark.parametrize("end", [["d"], ["d", "-vp"]])
def test_a_glob_that_starts_with_a_command_is_a_copy(cp, work, first, marker, end):
    write_files(work, {first: "B", "main.py": "M", "pyproject.toml": marker})
    cp("build", "main.py", "pyproject.toml", *end)
    assert (work / "d/main.py").read_text() == "M"


def test_a_command_whose_arguments_all_exist_is_not_taken_for_a_glob(cp, work):
    write_files(work, {"build/f": "", "import/f": "", "pyproject.toml": "[tool.cpkit]"})
    assert cp("build", "a", "-I", "d").returncode == cp("build", "d").returncode == 7
    assert cp("import", "a", "d").returncode == 2
    assert not (work / "d/a").exists()


def test_a_folder_named_like_a_command_is_copied_only_with_a_recursive_flag(cp, work):
    write_files(work, {"build/f": "F", "pyproject.toml": "[tool.cpkit]\n"})
    for flag in ("--all", "--runtime", "-Ilibrary", "-obar.py", "-P"):
        assert cp("build", "x", flag).returncode == 7, flag
    assert cp("build", "--", "-r").returncode == 7
    for number, flag in enumerate(("-r", "-R", "-a", "-pr", "--recursive", "--archive")):
        assert cp("build", str(number), flag).returncode != 7, flag


def test_links_named_like_a_command_can_be_copied(cp, work):
    (work / "run").symlink_to("nowhere")
    (work / "site").symlink_to("d")
    assert cp("run", "x", "-P").returncode != 7
    assert cp("site", "y", "-P").returncode != 7
    assert cp("site").returncode == 7


def test_two_launchers_and_a_shim_do_not_loop(cp, home, work, launcher, tmp_path):
    second = install(tmp_path / "second", cp=launcher)
    shim = f'#!/bin/sh\nPATH="{home}:$PATH" exec "{home}/cp" "$@"\n'
    shims = install(tmp_path / "shims", cp=shim)
    for number, folders in enumerate([(home, second, home), (shims,), (second, shims, f"{home}/")]):
        path = ":".join(map(str, [*folders, SYSTEM_PATH]))
        assert cp("a", str(number), path=path).returncode == 0
        assert (work / str(number)).read_text() == "A"


def test_the_next_cp_on_the_path_gets_the_copy(cp, home, tmp_path):
    other = install(tmp_path / "other", cp="#!/bin/sh\necho other")
    assert cp("a", "b", path=f"{home}:{other}:{SYSTEM_PATH}").stdout == "other\n"


def test_a_link_to_the_launcher_finds_cpkit(cp, home, tmp_path):
    (tmp_path / "cp").symlink_to(home / "cp")
    assert cp("list", path=f"{tmp_path}:{SYSTEM_PATH}").stdout == "cp|list|"


def test_help_points_a_terminal_to_ours(cp):
    terminal, screen = pty.openpty()
    result = cp("--help", stderr=screen)
    os.write(screen, b".")
    shown = os.read(terminal, 4096)
    os.close(screen)
    os.close(terminal)
    assert result.stdout == cp("--help", path=SYSTEM_PATH).stdout
    assert shown.count(b"cp help") == 1
