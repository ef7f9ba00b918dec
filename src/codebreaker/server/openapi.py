"""/openapi.json. The routes read their own bodies and callers, so each tells FastAPI of them with `documented`."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from fastapi import FastAPI, Response
from pydantic import BaseModel, TypeAdapter

from codebreaker.server.cookies import COOKIE
from codebreaker.server.replies import Refusal

Takes = Literal["key", "cookie", "key or cookie"]

_SCHEMES = {
    "key": {"type": "http", "scheme": "bearer", "description": "An agent's key."},
    "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE, "description": "Set by a first ranked game or room."},
}
_SECURITY: dict[Takes, list[dict[str, list[str]]]] = {
    "key": [{"key": []}],
    "cookie": [{"cookie": []}, {}],
    "key or cookie": [{"key": []}, {"cookie": []}, {}],
}
_MEANINGS = {
    400: "The request could not be read, or the rules do not allow it.",
    401: "The key or cookie is missing, unknown or revoked.",
    403: "The caller may not do this, or the request came from another site.",
    404: "There is no such thing.",
    409: "The request does not fit the state of things.",
    413: "The body is too large.",
    428: "The agent check was not passed.",
    429: "Too many requests; see Retry-After.",
    503: "The server cannot do this just now; see Retry-After.",
}
_REFERENCE = "#/components/schemas/{model}"
# Given as a model, it would be built anew for every status of every route, whenever a server starts.
_REFUSAL = {"content": {"application/json": {"schema": {"$ref": _REFERENCE.format(model="Refusal")}}}}


def documented(
    reply: type | str | None,
    *refused: int,
    takes: Takes | None = None,
    body: type[BaseModel] | None = None,
    refused_as: Mapping[int, type] | None = None,
    parameters: Sequence[object] = (),
) -> dict[str, Any]:
    """A route's options. Its `reply` is the shape of its JSON, or a file's media type, or None for a 204.

    Any route can answer 413 or 503. `refused_as` gives the shapes of refusals that hold more than the error.
    """
    refusals: dict[int, Mapping[str, object]] = dict.fromkeys((*refused, 413, 503), _REFUSAL)
    shaped = {status: {"model": shape} for status, shape in (refused_as or {}).items()}
    responses: dict[int, object] = {
        status: {**content, "description": _MEANINGS[status]} for status, content in {**refusals, **shaped}.items()
    }
    extra = {
        "security": takes and _SECURITY[takes],
        "requestBody": body and _request_body(body),
        "parameters": list(parameters),
    }
    options = {"responses": responses, "openapi_extra": {name: value for name, value in extra.items() if value}}
    if isinstance(reply, str):
        responses[200] = {"content": {reply: {}}}
        return {**options, "response_class": Response}
    return {**options, "response_model": reply} if reply else {**options, "status_code": 204}


def parameter(name: str, place: str, description: str) -> dict[str, object]:
    return {"name": name, "in": place, "description": description, "schema": {"type": "string"}}


def _request_body(model: type[BaseModel]) -> dict[str, object]:
    schema = model.model_json_schema()
    return {"required": "required" in schema, "content": {"application/json": {"schema": schema}}}


class DescribedApp(FastAPI):
    """It describes this server's refusal in place of FastAPI's own, which is never sent."""

    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        for path in description["paths"].values():
            for operation in path.values():
                operation["responses"].pop("422", None)
        for name in ("HTTPValidationError", "ValidationError"):
            description["components"]["schemas"].pop(name, None)
        refusal = TypeAdapter(Refusal).json_schema(ref_template=_REFERENCE)
        description["components"]["schemas"] |= {**refusal.pop("$defs"), "Refusal": refusal}
        description["components"]["securitySchemes"] = _SCHEMES
        return description
