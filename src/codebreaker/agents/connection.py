"""A server's address and a key, as people type and paste them."""

import re

import httpx2

from codebreaker.rules.errors import UnreadableError, quoted

TIMEOUT_SECONDS = 20


def client_for(url: str) -> httpx2.Client:
    """`localhost:8000` will do, and so will the address of the API itself."""
    text = url.strip()
    text = re.sub(r"/games/codebreaker(/api)?/?$", "", text if "://" in text else f"http://{text}")
    try:
        address = httpx2.URL(text)
        usable = address.scheme in ("http", "https") and address.host and 0 < (address.port or 1) < 2**16
        address.host.encode("idna")
    except (httpx2.InvalidURL, ValueError):
        usable = False
    if not usable:
        raise UnreadableError(
            "bad_url", f"{quoted(url)} is not a server's address; write it like http://127.0.0.1:8000."
        )
    return httpx2.Client(base_url=address.copy_with(query=None, fragment=None), timeout=TIMEOUT_SECONDS)


def read_key(text: str) -> str:
    key = text.strip().removeprefix("Bearer ").strip()
    if not re.fullmatch(r"[!-~]{1,500}", key):
        raise UnreadableError("bad_key", "That is not a key; give the api_key that registering returned.")
    return key
