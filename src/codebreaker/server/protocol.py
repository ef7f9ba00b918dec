"""Uvicorn's fast HTTP parser, mended in three ways.

It would hold headers of any length. It would refuse in plain text. And it would drop the body of a request that offers
to upgrade to HTTP/2, as Java's standard client does by default.
"""

import json
from http import HTTPStatus

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD = 64 * 1024


class MendedProtocol(HttpToolsProtocol):
    _held = 0
    """Bytes that the parser has taken in since it last handed anything on."""

    def data_received(self, data: bytes) -> None:
        super().data_received(b"")  # Only to stop the idle timer.
        self._held += len(data)
        try:
            while data:
                data = self._feed(data)
        except httptools.HttpParserError:
            self._refuse(400, "bad_http", "The request is not valid HTTP.")
            return
        if self._held > LARGEST_HEAD:
            self._refuse(431, "headers_too_large", f"A request's headers have at most {LARGEST_HEAD // 1024} KB.")

    def _feed(self, data: bytes) -> bytes:
        """Returns what must be parsed again: a request that offered an upgrade, less the offer."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            method, version = self.parser.get_method(), self.parser.get_http_version().encode()
            if method == b"CONNECT":
                raise httptools.HttpParserError from None
            headers = b"".join(b"%s: %s\r\n" % header for header in self.headers if header[0] != b"upgrade")
            self.parser = httptools.HttpRequestParser(self)
            return b"%s %s HTTP/%s\r\n%s\r\n%s" % (method, self.url, version, headers, data[upgrade.args[0] :])
        return b""

    def on_headers_complete(self) -> None:
        self._held = 0
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)

    def _refuse(self, status: int, code: str, message: str) -> None:
        body = json.dumps({"error": {"code": code, "message": message}})
        head = f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\nconnection: close\r\ncontent-type: application/json"
        self.transport.write(f"{head}\r\ncontent-length: {len(body)}\r\n\r\n{body}".encode())
        self.transport.close()
