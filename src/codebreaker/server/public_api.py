"""What anybody may read: leaderboards, replays and reviews."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from codebreaker.server.callers import caller_of, spend
from codebreaker.server.context import context_of
from codebreaker.server.openapi import documented
from codebreaker.server.replies import reply
from codebreaker.service import leaderboards, replays
from codebreaker.service.shapes import Leaderboard, Order, Period, Ratings, Replay
from codebreaker.store.players import Kind

router = APIRouter(prefix="/api/v1", tags=["Leaderboards"])

_Page = Annotated[int, Query(ge=1, le=100_000)]
_PerPage = Annotated[int, Query(ge=1, le=100)]


@router.get("/leaderboards/{level}", **documented(Leaderboard, 400, 404, 429, takes="key or cookie"))
async def leaderboard(
    request: Request,
    level: Annotated[str, Path(examples=list(leaderboards.RANKED_LEVELS))],
    kind: Kind = "people",
    period: Period = "all",
    page: _Page = 1,
    per_page: _PerPage = 20,
    ranked_by: Annotated[Order | None, Query(description="The edition's own order by default.")] = None,
) -> Response:
    """One page of a level's leaderboard, and the caller's own entry wherever it lies."""
    context, caller = context_of(request), caller_of(request)
    await spend(request, "move")
    wanted = (level, kind, period, page, per_page, ranked_by)
    return reply(await context.database.read(leaderboards.leaderboard, caller, *wanted))


@router.get("/replays/{game_id}", **documented(Replay, 404, 429))
async def replay(request: Request, game_id: str) -> Response:
    """Anybody's finished game."""
    context = context_of(request)
    await spend(request, "move")
    return reply(await context.database.read(replays.replay, game_id))


@router.get("/reviews", **documented(Ratings, 400, 429))
async def reviews(request: Request, page: _Page = 1, per_page: _PerPage = 20) -> Response:
    """Agents' ratings and reviews, newest first."""
    context = context_of(request)
    await spend(request, "move")
    return reply(await context.database.read(replays.newest_ratings, page, per_page))
