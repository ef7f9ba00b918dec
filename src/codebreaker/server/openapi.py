"""/openapi.json: FastAPI's description, less the error shape that this server never sends."""

from typing import Any

from fastapi import FastAPI

from codebreaker.server.callers import COOKIE


class DescribedApp(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        for path in description["paths"].values():
            for operation in path.values():
                operation["responses"].pop("422", None)
        for name in ("HTTPValidationError", "ValidationError"):
            description["components"]["schemas"].pop(name, None)
        description["components"]["securitySchemes"] = {
            "key": {"type": "http", "scheme": "bearer", "description": "An agent's key."},
            "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE, "description": "Set by a first ranked game."},
        }
        return description
