"""Works Firefox and WebKit by their own protocols, since Playwright needs special builds."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

_PATIENCE_S = 90
_LOOPBACK = "127.0.0.1"
# With no proxy and no names, Firefox can reach only the test's own server.
_PREFERENCES = {"marionette.port": 0, "network.proxy.type": 0, "network.dns.disabled": True}
_PATHS = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"}


class Browser:
    """`ask` takes the name of a WebDriver command and its fields, and returns its value."""

    def __init__(self, ask):
        self._ask = ask

    def go(self, url):
        self._ask("Navigate", {"url": url})

    def run(self, script, *arguments):
        return self._ask("ExecuteScript", {"script": script, "args": arguments})

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._ask("PerformActions", {"actions": [mouse | {"actions": steps}]})


def until(find):
    end_s = time.monotonic() + _PATIENCE_S
    while time.monotonic() < end_s:
        with suppress(ConnectionRefusedError, FileNotFoundError):
            if found := find():
                return found
        time.sleep(0.03)
    raise TimeoutError


@contextmanager
def firefox(folder):
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items()]
    (folder / "user.js").write_text("\n".join(lines))
    program = "firefox-esr" if shutil.which("firefox-esr") else "firefox"
    with _running(folder, program, "--headless", "--marionette", "--profile", folder):
        port = int(until((folder / "MarionetteActivePort").read_text))
        with (
            socket.create_connection((_LOOPBACK, port), _PATIENCE_S) as link,
            link.makefile("rb") as replies,
        ):

            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def ask(command, fields):
                message = json.dumps([0, 0, f"WebDriver:{command}", fields]).encode()
                link.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                assert error is None
                return (result or {}).get("value")

            receive()
            ask("NewSession", {})
            yield Browser(ask)


@contextmanager
def webkit(folder):
    with socket.create_server((_LOOPBACK, 0)) as free:
        port = free.getsockname()[1]

    def post(path, fields):
        link = HTTPConnection(_LOOPBACK, port, _PATIENCE_S)
        try:
            link.request("POST", path, json.dumps(fields))
            reply = link.getresponse()
            value = json.load(reply)["value"]
        finally:
            link.close()
        assert reply.status == 200, value
        return value

    with _running(folder, "xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"):
        session = until(lambda: post("/session", {"capabilities": {}}))["sessionId"]
        yield Browser(lambda name, fields: post(f"/session/{session}/{_PATHS[name]}", fields))


@contextmanager
def _running(home, *command):
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)
