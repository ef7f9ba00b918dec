"""Reading a request's JSON, whatever content type it claims, within stated limits."""

import json
from typing import Any, TypeVar

from fastapi import Request
from pydantic import BaseModel
from pydantic_core import from_json
from starlette.types import Receive, Scope

from codebreaker.rules.errors import UnreadableError
from codebreaker.service.fields import read_fields
from codebreaker.service.refusals import TooLargeError

LARGEST_BODY = 64 * 1024
DEEPEST_NESTING = 16

_BODY = "codebreaker.body"
_Model = TypeVar("_Model", bound=BaseModel)


def read_body(request: Request, model: type[_Model]) -> _Model:
    return read_fields(model, read_object(request))


def read_object(request: Request) -> dict[str, Any]:
    """No body at all reads as `{}`."""
    value = _parsed(request.scope[_BODY])
    if not isinstance(value, dict):
        raise UnreadableError("bad_json", "The body must be one JSON object, in braces.")
    if _nests_too_deep(value, DEEPEST_NESTING):
        raise _too_deep()
    return value


async def receive_body(scope: Scope, receive: Receive) -> None:
    """Before any route begins, so that a body which is slow to come holds nothing but its connection."""
    if _declared_length(scope) > LARGEST_BODY:
        raise _too_large()
    body = b""
    async for chunk in Request(scope, receive).stream():
        if len(body) + len(chunk) > LARGEST_BODY:
            raise _too_large()
        body += chunk
    scope[_BODY] = body


def _declared_length(scope: Scope) -> int:
    """The HTTP parser has refused any length that is not a number."""
    for name, value in scope["headers"]:
        if name == b"content-length":
            return int(value.strip().lstrip(b"0") or 0)
    return 0


def _too_large() -> TooLargeError:
    return TooLargeError("body_too_large", f"A request's body has at most {LARGEST_BODY // 1024} KB.")


def _parsed(body: bytes) -> object:
    try:
        # Windows editors and PowerShell save JSON with a byte-order mark, or as UTF-16.
        text = body.decode(json.detect_encoding(body))
        return from_json(text, allow_inf_nan=False, cache_strings=False) if text.strip() else {}
    except UnicodeError:
        raise UnreadableError("bad_json", "The body is not UTF-8 text.") from None
    except ValueError as error:
        if "recursion limit" in str(error):
            raise _too_deep() from None
        raise UnreadableError("bad_json", f"The body is not valid JSON: {error}.") from None


def _nests_too_deep(value: object, room: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return room == 0 or any(_nests_too_deep(child, room - 1) for child in children)


def _too_deep() -> UnreadableError:
    return UnreadableError("json_too_deep", f"JSON may nest at most {DEEPEST_NESTING} levels deep.")
