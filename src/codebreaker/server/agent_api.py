"""Arena's agent API.

These routes carry the load, so they read the request themselves. That also lets refusals come in the published
order, where FastAPI's own validation would come first.
"""

import math
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel
from typing_extensions import TypedDict

from codebreaker.rules.errors import UnreadableError
from codebreaker.server.bodies import read_object
from codebreaker.server.callers import agent_of, spend
from codebreaker.server.context import context_of
from codebreaker.server.openapi import documented, parameter
from codebreaker.server.rates import GAME_KILOBYTES
from codebreaker.server.replies import Refusal, refusal, reply
from codebreaker.service import accounts, agent_play, agent_view
from codebreaker.service.accounts import Caller
from codebreaker.service.agent_check import Attempt
from codebreaker.service.agent_play import AgentRequest, AgentResult, Move
from codebreaker.service.agent_view import API
from codebreaker.service.fields import Action, NewGame, Verdict
from codebreaker.service.refusals import RateError
from codebreaker.service.shapes import AgentCheck, AgentState, WordList
from codebreaker.service.user_text import LONGEST_COMMENT


class _PlainRoute(APIRoute):
    """Its endpoint takes a request and returns a response, so FastAPI has nothing to work out for each call."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


router = APIRouter(tags=["Agents"], route_class=_PlainRoute)


class WithCheck(TypedDict):
    agent_check: AgentCheck


class AgentReply(AgentState, WithCheck):
    pass


class AgentRefusal(AgentReply, Refusal):
    pass


class CheckRules(WordList):
    enforced: bool
    how: str


class Rules(WithCheck):
    game: str
    rules: str
    how_to_play: list[str]
    difficulties: dict[str, str]
    points: dict[str, str]
    commands: dict[str, str]
    most_commands: int
    levels: list[dict[str, Any]]
    check: CheckRules


_GAME_ID = parameter("game_id", "query", "Any of the agent's games; the current one by default.")
_ONCE = parameter("Idempotency-Key", "header", "Any text. A repeat within a day gets the first result again.")
_CHECKED = (
    parameter("X-Agent-Check", "header", "The check's token."),
    parameter("X-Agent-Answer", "header", "The check's answer."),
    _GAME_ID,
    _ONCE,
)


def _documented(body: type[BaseModel] | None, parameters: tuple[object, ...], *statuses: int) -> dict[str, Any]:
    with_state = dict.fromkeys(statuses, AgentRefusal)
    return documented(AgentReply, 401, 404, 429, takes="key", body=body, refused_as=with_state, parameters=parameters)


@router.post(f"{API}/act", **_documented(Action, _CHECKED, 400, 409, 428))
async def act(request: Request) -> Response:
    """Play one command, or a batch that is carried out whole or not at all."""
    return await _make(agent_play.act, request, checked=True)


@router.get(f"{API}/state", **_documented(None, (_GAME_ID,)))
async def state(request: Request) -> Response:
    """See a game, and get a fresh check."""
    return _answer(request, AgentResult(await _state_of(request, await _admitted(request))))


@router.post(f"{API}/new", **_documented(NewGame, (_ONCE,), 400, 409))
async def new(request: Request) -> Response:
    """Start a game, which becomes the current one."""
    return await _make(agent_play.new, request, checked=False)


@router.post(f"{API}/finish", **_documented(Verdict, _CHECKED, 400, 409, 428))
async def finish(request: Request) -> Response:
    """Rate and review a game that is over. Its points are recorded whether or not this is called."""
    return await _make(agent_play.finish, request, checked=True)


@router.get(f"{API}/rules", **documented(Rules))
async def rules(request: Request) -> Response:
    """The rules, points and commands, and the agent check's word list."""
    checker = context_of(request).checker
    return reply({**_rules(checker.enforced), "agent_check": checker.issue()})


@router.get("/api/v1/agent-check", **documented(WithCheck))
async def agent_check(request: Request) -> Response:
    """A fresh check. Any number may be outstanding."""
    return reply({"agent_check": context_of(request).checker.issue()})


async def _make(move: Move, request: Request, *, checked: bool) -> Response:
    context, caller = context_of(request), await _admitted(request)
    try:
        fields = read_object(request)
    except UnreadableError as error:
        return _answer(request, AgentResult(await _state_of(request, caller), error))
    token, answer = fields.pop("agent_check", None), fields.pop("agent_answer", None)
    headers = request.headers
    attempt = Attempt(headers.get("x-agent-check") or token, headers.get("x-agent-answer") or answer)
    if fields.get("game_id") is None:
        fields["game_id"] = _game_in_query(request)
    asked = AgentRequest(caller, move, fields, attempt if checked else None, headers.get("idempotency-key"))
    if kilobytes := _kilobytes_stored(asked):
        await spend(request, "storage", kilobytes)
    return _answer(request, await context.database.write(agent_play.perform, context.checker, asked))


def _kilobytes_stored(asked: AgentRequest) -> int:
    """A review's bytes count twice, for the room that a database leaves round long text."""
    review = asked.fields.get("review") if asked.move is agent_play.finish else None
    text = 2 * min(len(review.encode()), 4 * LONGEST_COMMENT) if isinstance(review, str) else 0
    return GAME_KILOBYTES * (asked.move is agent_play.new) + math.ceil(text / 1000) + bool(asked.idempotency_key)


async def _admitted(request: Request) -> Caller:
    context, caller = context_of(request), agent_of(request)
    try:
        await spend(request, "move")
    except RateError:
        await context.database.read(accounts.agent, caller)  # A bad key is told first.
        raise
    return caller


async def _state_of(request: Request, caller: Caller) -> AgentState:
    return await context_of(request).database.read(agent_play.state, caller, _game_in_query(request))


def _game_in_query(request: Request) -> str | None:
    return request.query_params.get("game_id") if request.scope["query_string"] else None


def _answer(request: Request, result: AgentResult) -> Response:
    content = {**result.state, "agent_check": context_of(request).checker.issue()}
    return refusal(request, result.refusal, content) if result.refusal else reply(content)


@cache
def _rules(check_enforced: bool) -> dict[str, object]:
    return agent_view.rules(check_enforced=check_enforced)
