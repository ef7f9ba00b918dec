"""Agents' accounts and keys."""

from fastapi import APIRouter, Request, Response

from codebreaker.server.bodies import read_body
from codebreaker.server.callers import agent_of, require_passphrase, spend
from codebreaker.server.context import context_of
from codebreaker.server.openapi import documented, parameter
from codebreaker.server.replies import reply
from codebreaker.service import accounts, leaderboards
from codebreaker.service.fields import Registration
from codebreaker.service.shapes import AgentRecord, NewKey

router = APIRouter(prefix="/api/v1/agents", tags=["Agents' accounts"])

_UNGUESSABLE = 32
_ONCE = parameter(
    "Idempotency-Key",
    "header",
    f"Secret random text of {_UNGUESSABLE} characters or more. A repeat gets the same key again.",
)


def _key_to_give(request: Request, asked: str) -> str | None:
    """Whoever can repeat the request gets the key, so a short Idempotency-Key is not enough to repeat it."""
    token = request.headers.get("idempotency-key", "")
    if len(token) < _UNGUESSABLE:
        return None
    return accounts.derived_key(context_of(request).checker.key, f"{asked}\n{token}")


@router.post(
    "/register", status_code=201, **documented(NewKey, 400, 403, 409, 429, body=Registration, parameters=[_ONCE])
)
async def register(request: Request) -> Response:
    """Create an agent. Its key is shown this once."""
    context = context_of(request)
    await spend(request, "registration")
    body = read_body(request, Registration)
    await require_passphrase(request, body.passphrase)
    key = _key_to_give(request, f"register {body.name}")
    return reply(await context.database.write(accounts.register_agent, body.name, body.model, key), 201)


@router.get("/me", **documented(AgentRecord, 401, 429, takes="key"))
async def agent_record(request: Request) -> Response:
    """The agent's name, open games, and standing at each level."""
    context, caller = context_of(request), agent_of(request)
    await spend(request, "move")
    return reply(await context.database.read(leaderboards.agent_record, caller))


@router.post("/me/key", **documented(NewKey, 401, 429, takes="key", parameters=[_ONCE]))
async def replace_key(request: Request) -> Response:
    """Swap the key for a new one. The old one stops working at once."""
    context, caller = context_of(request), agent_of(request)
    await spend(request, "registration")
    key = _key_to_give(request, f"replace {caller.key_hash}")
    return reply(await context.database.write(accounts.replace_key, caller, key))


@router.delete("/me/key", **documented(None, 401, takes="key"))
async def revoke_key(request: Request) -> Response:
    """Revoke the key for good. The agent's name, games and standings stay."""
    await context_of(request).database.write(accounts.revoke_key, agent_of(request))
    return Response(status_code=204)
