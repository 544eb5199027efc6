"""Serves the site from memory, so that no address can reach a file on this computer."""

import errno
import gzip
import ipaddress
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

import ifaddr
import segno

from sim.errors import InputError
from sim.web import PORT

_LOOPBACK, _EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css",
    "js": "text/javascript",
    "wasm": "application/wasm",
    "webmanifest": "application/manifest+json",
    "png": "image/png",
    "woff": "font/woff",
    "json": "application/json",
    "bin": "application/octet-stream",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], host: str = _LOOPBACK, port: int = 0) -> None:
        super().__init__((host, port), _Handler)
        self.files = files
        self.port = self.server_address[1]

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            print(f"A request failed: {sys.exception()}", file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def do_GET(self) -> None:
        self.wfile.write(self._answer())

    def do_HEAD(self) -> None:
        self._answer()

    def log_message(self, format: str, *arguments: object) -> None:
        pass

    def _answer(self) -> bytes:
        """Send the headers, and return the body."""
        name = self.path.partition("?")[0].removeprefix("/")
        if not name or name.endswith("/"):
            name += "index.html"
        body = self.server.files.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", _TYPES[name.rpartition(".")[2]])
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        return body


def serve(files: Mapping[str, bytes], *, port: int | None, lan: bool) -> None:
    """Until interrupted."""
    port = PORT if port is None else port
    addresses = _lan_addresses() if lan else []
    if lan and not addresses:
        raise InputError("--lan: this computer is on no local network")
    try:
        server = Server(files, _EVERY_ADDRESS if lan else _LOOPBACK, port)
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise InputError(f"cannot serve on port {port}: {cause}; try another --port") from None
    with server:
        urls = [f"http://{address}:{server.port}/" for address in addresses]
        if urls:
            _show_qr_code(urls[0])
            print("On the local network:", " or ".join(urls))
        print(f"On this computer: http://localhost:{server.port}/")
        print("Ctrl-C stops it." + ("" if lan else " For a phone, add --lan."), flush=True)
        server.serve_forever()


def _lan_addresses() -> list[str]:
    """The likeliest first: home routers give out 192.168, and containers take 172."""
    found = [
        ipaddress.ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def _show_qr_code(url: str) -> None:
    code = segno.make_qr(url)
    try:
        code.terminal(compact=True)
    except UnicodeEncodeError:
        code.terminal()
