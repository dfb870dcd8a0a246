"""The site holds nothing that git would not track."""

import os
import random
from base64 import b64encode

import pytest

from bundler.archive.root import require_archive
from bundler.cli.commands.site import _build
from bundler.site.generate import Site
from bundler.site.git_ignores import GitIgnores
from tests.support import git, write_files

SECRET = "k3y0fm1ne"
HERE = "solutions/codeforces/900A"
MODULE = f'def key():\n    """Is {SECRET}."""\n    return "{SECRET}"\n'
BUNDLE = "dist/codeforces/900A.py"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return tmp_path / "home"


def write_site(archive):
    """With the real bundler, though not for the example's own problem."""
    (archive / "dist/codeforces/1866L.py").unlink(missing_ok=True)
    site = Site(require_archive(archive), archive / "_site", _build)
    list(site.write())
    return site


def is_published(archive):
    write_site(archive)
    files = [path for path in (archive / "_site").rglob("*") if path.is_file()]
    everything = b"".join(os.fsencode(path.name) + path.read_bytes() for path in files)
    return SECRET.encode() in everything or b64encode(SECRET.encode()) in everything


@pytest.mark.parametrize(
    ("name", "text", "pattern"),
    [
        (f"{HERE}/credentials.py", MODULE, "credentials.py"),
        (f"{HERE}/solution.py", MODULE, "900A/../x\n**/900A/solution.py"),
        (f"{HERE}/gen.py", MODULE, "gen.*"),
        ("solutions/cses/1/notes.md", SECRET, "*.md"),
        (f"{HERE}/linked.txt", SECRET, "*.txt"),
        (f"{HERE}/picture.png", SECRET, "*.png"),
        (f"{HERE}/samples/1.in", SECRET, "samples/"),
        (f"{HERE}/problem.toml", f'title = "{SECRET}"', "problem.toml"),
        (
            f"{HERE}/submissions/verdicts.toml",
            f'[[submission]]\nsent = "2026-01-01"\nverdict = "{SECRET}"',
            "submissions",
        ),
        (f"solutions/{SECRET}/1/solution.py", "", f"/solutions/{SECRET}/"),
        ("solutions/toolbox/keys.py", MODULE, "keys.py"),
    ],
)
@pytest.mark.parametrize("way", ["ignored", "linked from outside"])
def test_a_private_file_leaves_the_site(archive, tmp_path, name, text, pattern, way):
    write_files(archive, {name: text, f"{HERE}/notes.md": "[a](linked.txt) ![b](picture.png)"})
    assert is_published(archive)
    if way == "ignored":
        write_files(archive, {".gitignore": f"\ufeff{pattern}\r\n".encode()})
    else:
        (archive / name).symlink_to((archive / name).rename(tmp_path / "outside"))
    assert not is_published(archive)


@pytest.mark.parametrize("place", ["outer", "exclude", "user", "config"])
def test_every_place_that_git_takes_patterns_from(archive, home, place):
    write_files(archive, {f"{HERE}/keys.py": MODULE})
    git(archive.parent, "init")
    write_files(home, {".gitconfig": "[core]\nexcludesFile = ~/mine\n" * (place == "config")})
    paths = {
        "outer": ".gitignore",
        "exclude": ".git/info/exclude",
        "user": "home/git/ignore",
        "config": "home/mine",
    }
    write_files(archive.parent, {paths[place]: "keys.py\n"})
    assert not is_published(archive)


def test_a_link_to_an_ignored_file_and_a_full_set_stay_private(archive):
    files = {".gitignore": ".env", ".env": SECRET, f"{HERE}/tests/1.in": SECRET}
    write_files(archive, files | {f"{HERE}/notes.md": "[a](tests/1.in)"})
    (archive / HERE / "env.py").symlink_to(archive / ".env")
    assert not is_published(archive)


@pytest.mark.parametrize("folder", ["solutions", HERE, "../mine"])
@pytest.mark.parametrize(
    "settings", ["pyproject.toml", f"{HERE}/problem.toml", f"{HERE}/Problem.toml"]
)
def test_a_local_only_module_stays_private(archive, folder, settings):
    (archive.parent / "mine").mkdir()
    files = {"pyproject.toml": '[tool.cpkit]\ninclude = ["../mine"]\n', f"{folder}/peek.py": MODULE}
    write_files(archive, files | {f"{HERE}/notes.md": "[a](peek.py)"})
    assert is_published(archive)
    if settings != "pyproject.toml":
        (archive / HERE / "problem.toml").rename(archive / settings)
    with (archive / settings).open("a") as file:
        file.write('local_only = ["peek"]\n')
    assert not is_published(archive)


@pytest.mark.parametrize(
    "solution",
    ["import keys\nprint(keys.key())\n", "import keys\nprint(getattr(keys, input())())\n"],
    ids=["inlined", "quoted"],
)
@pytest.mark.parametrize(
    "change",
    [{".gitignore": "keys.py"}, {"pyproject.toml": '[tool.cpkit]\nlocal_only = ["keys"]'}, None],
    ids=["ignored", "local only", "moved out"],
)
def test_a_bundle_is_as_private_as_its_modules(cp, archive, solution, change):
    write_files(archive, {"solutions/keys.py": MODULE, f"{HERE}/solution.py": solution})
    cp("build", "900A")
    bundle = (archive / BUNDLE).read_bytes()
    notes = b"[sent](submissions/900A-20260101-000000.py)"
    copies = {"copy.py": bundle, "submissions/900A-20260101-000000.py": bundle, "notes.md": notes}
    write_files(archive / HERE, copies)
    assert SECRET.encode() in bundle and write_site(archive).withheld == {}
    if change:
        write_files(archive, change)
    else:
        (archive / "solutions/keys.py").unlink()
    assert not is_published(archive)
    assert f"not published: {HERE}/copy.py, as it holds" in cp("site").stderr


def test_a_bundle_is_as_private_as_its_solution(archive):
    write_files(archive, {BUNDLE: "", f"{HERE}/solution.py": f"print({SECRET!r})"})
    write_files(archive, {f"{HERE}/.gitignore": "/solution.py"})
    assert not is_published(archive)
    assert "is not published" in (archive / "_site/problems/codeforces/900A.html").read_text()


def test_a_bundle_of_installed_packages_and_followed_paths_is_published(cp, archive):
    solution = """\
        # main.py
        import sys
        sys.path.insert(0, "../../../tools")
        from atcoder.dsu import DSU
        from keys import key
        print(DSU(1).leader(0), key())
    """
    (archive / "solutions/atcoder").rename(archive / "solutions/other")
    write_files(archive, {"tools/keys.py": MODULE, f"{HERE}/solution.py": solution})
    assert cp("build", "900A").returncode == 0
    assert is_published(archive)


def test_a_name_that_is_not_utf_8_is_spelt_out(archive):
    try:
        write_files(archive / HERE, {"caf\udce9.py": "pass\n"})
    except (OSError, UnicodeError):
        pytest.skip("this file system takes only Unicode names")
    write_site(archive)
    assert r"caf\udce9.py" in (archive / "_site/problems/codeforces/900A.html").read_text()


@pytest.mark.parametrize("seed", range(10))
def test_random_patterns_ignore_what_git_ignores(tmp_path, seed):
    draw = random.Random(seed)
    folders = ["", "a/", "b/", "a/a/", "a/b/", "b/a/", "a/b/a/"]
    names = {folder + name for folder in folders for name in ("x.py", "y.md", "ab")}
    root = write_files(tmp_path / "tree", dict.fromkeys(names, ""))

    def pattern():
        parts = draw.choices(["a", "b", "*", "**", "*.py", "?.md", "[ab]*"], k=draw.randint(1, 2))
        return draw.choice(["", "", "/", "!", "!/"]) + "/".join(parts) + draw.choice(["", "", "/"])

    for folder in draw.sample(folders, 4):
        (root / folder / ".gitignore").write_text("\n".join(pattern() for _ in range(3)))
    ignores = GitIgnores(root)
    ours = {name for name in names if not ignores.ignores(root / name)}
    git(root, "init")
    assert ours == names & set(git(root, "ls-files", "--others", "--exclude-standard").split())
