"""`spit-sim web`, with a stand-in for the runtime, so that these need no Node.js."""

import gzip
import os
import re
import sys
from http.client import HTTPConnection
from threading import Thread
from types import SimpleNamespace

import ifaddr
import pytest
import segno

from sim import packages
from sim.cli.command import main
from sim.web import runtime, server, site


@pytest.fixture
def _no_runtime(monkeypatch):
    monkeypatch.setattr(runtime, "files", lambda: {"micropython.js": b"", "micropython.wasm": b""})


@pytest.fixture
def refusal(capsys):
    def refusal(*arguments):
        assert main(["web", *map(str, arguments)]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return refusal


@pytest.fixture
def hosts(monkeypatch):
    """What the command asked to listen on. It gets the loopback, and stops at once."""
    asked = []

    class Brief(server.Server):
        def __init__(self, files, host, port):
            asked.append(host)
            super().__init__(files, port=port)

        def serve_forever(self):
            pass

    monkeypatch.setattr(server, "Server", Brief)
    monkeypatch.setattr(site, "build", dict)
    return asked


def on_networks(monkeypatch, *addresses):
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.usefixtures("_no_runtime")
def test_out_writes_the_same_whole_site_again_and_leaves_other_files(tmp_path):
    folder = tmp_path / "new" / "site"
    assert main(["web", "--out", str(folder)]) == 0
    (folder / "CNAME").write_text("mine")
    first = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert main(["web", "--out", str(folder)]) == 0
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == first

    text = "".join(first[name].decode() for name in first if name.endswith((".html", ".js")))
    named = set(re.findall(r'(?:href="|src="|from "\./|import\("\./)([^"]+)', text))
    assert "main.js" in named
    assert named <= set(first)


@pytest.mark.usefixtures("_no_runtime")
def test_out_will_not_overwrite_another_site_or_a_file(tmp_path, refusal):
    (tmp_path / "index.html").write_text("mine")
    assert "would overwrite index.html" in refusal("--out", tmp_path)
    assert "not a folder" in refusal("--out", tmp_path / "index.html")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_wrong_flags(refusal):
    assert "serves nothing" in refusal("--out", "site", "--lan")
    assert "too large" in refusal("--port", 65536)
    assert "did you mean --lan" in refusal("--lam")


@pytest.mark.skipif(sys.platform == "win32", reason="its stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("npm", "words"),
    [
        (None, "install Node.js"),
        ("echo 'npm error code ENOTFOUND' >&2; exit 1", "needs a network"),
        ("echo 'npm error code EINTEGRITY' >&2; exit 1", "EINTEGRITY"),
    ],
)
def test_a_runtime_that_cannot_be_fetched_is_one_line(tmp_path, monkeypatch, refusal, npm, words):
    monkeypatch.setattr(packages, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", os.fspath(tmp_path))
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    assert words in refusal("--out", tmp_path / "site")
    assert not (tmp_path / "site").exists()
    assert list(tmp_path.glob("cache/*")) == []


def test_the_server_gives_the_site_and_nothing_else():
    with server.Server({"index.html": b"page", "micropython.wasm": b"code"}) as running:
        Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()

        def get(path, **headers):
            connection = HTTPConnection("127.0.0.1", running.port)
            connection.request("GET", path, headers=headers)
            with connection.getresponse() as response:
                return response.status, response.getheader("Content-Type"), response.read()

        assert get("/?seed=1") == (200, "text/html; charset=utf-8", b"page")
        _, kind, body = get("/micropython.wasm", **{"Accept-Encoding": "gzip"})
        assert (kind, gzip.decompress(body)) == ("application/wasm", b"code")
        for path in ("/pyproject.toml", "/../pyproject.toml", "/sim/", "/%2e%2e/index.html"):
            assert get(path)[0] == 404
        running.shutdown()


def test_it_serves_this_computer_alone_by_default(hosts, capsys):
    assert main(["web", "--port", "0"]) == 0
    assert hosts == ["127.0.0.1"]
    assert "http://localhost:" in capsys.readouterr().out


def test_lan_shows_the_likeliest_address_as_a_qr_code(hosts, monkeypatch, capsys):
    on_networks(monkeypatch, "127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.20")
    assert main(["web", "--lan", "--port", "0"]) == 0
    assert hosts == ["0.0.0.0"]
    printed = capsys.readouterr().out
    first, second = re.findall(r"http://\d\S+", printed)
    assert "192.168.1.20" in first
    assert "172.17.0.1" in second
    segno.make_qr(first).terminal(compact=True)
    assert printed.startswith(capsys.readouterr().out)


def test_no_network_or_a_port_in_use(monkeypatch, refusal):
    monkeypatch.setattr(site, "build", dict)
    on_networks(monkeypatch, "127.0.0.1")
    assert "no local network" in refusal("--lan")
    with server.Server({}) as other:
        assert "in use" in refusal("--port", other.port)
