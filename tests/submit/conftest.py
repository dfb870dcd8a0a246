import socket
import ssl
import sys
import threading
import webbrowser
from types import SimpleNamespace

import httpx
import pytest

from bundler.base.http import Client
from bundler.cli import clipboard, main
from bundler.submit import cph_submit, handover, judge_server, kattis
from tests.submit import stand_ins
from tests.support import write_files


@pytest.fixture(autouse=True)
def sealed(monkeypatch, tmp_path):
    """No test can reach a judge, the user's credentials, or a real extension's port."""
    look_up = socket.getaddrinfo

    def loopback_only(host, *arguments, **options):
        if host != "127.0.0.1":
            pytest.fail(f"a test tried to reach {host}")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", lambda *_, **__: None)  # slow
    monkeypatch.setenv("NO_PROXY", "*")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.setattr(kattis, "SITE_SETTINGS", tmp_path / "site-kattisrc")
    monkeypatch.setattr(cph_submit, "PORT", 0)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Pauses take no time."""
    clock = SimpleNamespace(now=1e9)
    clock.time = clock.monotonic = lambda: clock.now
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(judge_server, "time", clock)
    monkeypatch.setattr("bundler.submit.codeforces.time", clock)
    return clock


@pytest.fixture(autouse=True)
def desktop(monkeypatch):
    """A clipboard, and a browser that loads nothing but calls `extension` with each address."""
    desktop = SimpleNamespace(copied=[], pages=[], replies=[], extension=lambda page: None)

    def open_page(page):
        desktop.pages.append(page)
        desktop.replies.append(desktop.extension(page))
        return True

    for name in ("SSH_CONNECTION", "SSH_TTY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("BROWSER", "stand-in")
    monkeypatch.setattr(webbrowser, "open", open_page)
    monkeypatch.setattr(clipboard, "_set_clipboard", lambda text: not desktop.copied.append(text))
    # The stand-in extension has acted by the time the page is open.
    monkeypatch.setattr(handover.Handover, "wait", handover.Handover.withdraw)
    return desktop


@pytest.fixture
def root(tmp_path):
    return write_files(tmp_path / "archive", {"pyproject.toml": "[tool.cpkit]\n"})


@pytest.fixture
def configure(root):
    """Set keys of a judge's profile."""
    profiles = {}

    def set_keys(judge, **keys):
        profiles.setdefault(judge, {}).update(keys)
        lines = ["[tool.cpkit]"]
        for name, profile in profiles.items():
            lines.append(f"[tool.cpkit.judges.{name}]")
            lines += (f"{k} = {'true' if v is True else repr(v)}" for k, v in profile.items())
        (root / "pyproject.toml").write_text("\n".join(lines))

    return set_keys


@pytest.fixture
def serve(clock, monkeypatch):
    """Start stand-ins. A request that is going to hang times out at once."""
    servers, exchange = [], Client._exchange

    def hurried(self, method, url, options):
        faults = (server.faults.get(url.removeprefix(server.url)) for server in servers)
        if any(listed and listed[0] == stand_ins.HANG for listed in faults):
            options = options | {"timeout": httpx.Timeout(10, read=0.3)}
        return exchange(self, method, url, options)

    monkeypatch.setattr(Client, "_exchange", hurried)

    def start(kind):
        servers.append(server := kind(clock))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        return server

    yield start
    for server in servers:
        server.closing.set()
        server.shutdown()
        server.server_close()


@pytest.fixture
def codeforces(serve, configure):
    server = serve(stand_ins.Codeforces)
    configure("codeforces", handle="ada", api=server.url)
    return server


@pytest.fixture
def atcoder(serve, configure):
    server = serve(stand_ins.AtCoderProblems)
    configure("atcoder", handle="ada", api=server.url + "/")
    return server


@pytest.fixture
def cp(root, monkeypatch, capsys):
    """Run a command in this process, where the fixtures above hold."""

    def run(*arguments):
        monkeypatch.chdir(root)
        monkeypatch.setattr(sys, "argv", ["cpkit", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        assert stand_ins.TOKEN not in out + err
        assert "\x1b" not in out + err
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run
