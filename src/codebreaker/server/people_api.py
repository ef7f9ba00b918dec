"""People's ranked games, as the page uses them."""

from functools import partial

from fastapi import APIRouter, Request, Response

from codebreaker.server.bodies import read_body
from codebreaker.server.callers import admitted_person, enrolled, spend
from codebreaker.server.context import context_of
from codebreaker.server.cookies import set_cookie
from codebreaker.server.openapi import documented
from codebreaker.server.rates import GAME_KILOBYTES
from codebreaker.server.replies import Refusal, refusal, reply
from codebreaker.service import people_play
from codebreaker.service.fields import Guess, RankedGame
from codebreaker.service.shapes import PersonsGame

router = APIRouter(prefix="/api/v1", tags=["People"])


class GameConflict(PersonsGame, Refusal):
    pass


_documented = partial(documented, PersonsGame, 429, takes="cookie")


@router.post("/games/{game_id}/guesses", **_documented(400, 403, 404, body=Guess, refused_as={409: GameConflict}))
async def play_guess(request: Request, game_id: str) -> Response:
    """Play the named row. Sending the same row and guess again spends nothing."""
    caller, body = await admitted_person(request), read_body(request, Guess)
    game, conflict = await context_of(request).database.write(people_play.guess, caller, game_id, body.row, body.guess)
    return refusal(request, conflict, game) if conflict else reply(game)


@router.post("/games", status_code=201, **_documented(400, 401, 403, body=RankedGame))
async def start_game(request: Request) -> Response:
    """Open a ranked game and start its clock, or carry on the one that has a guess at its level. Sets the cookie."""
    context, caller = context_of(request), await admitted_person(request)
    body = read_body(request, RankedGame)
    await spend(request, "storage", GAME_KILOBYTES)
    caller, key = await enrolled(request, caller, body.passphrase)
    game = await context.database.write(people_play.start, caller, body.level, paced=context.settings.rate_limit)
    response = reply(game, 201)
    set_cookie(request, response, key)
    return response


@router.get("/games/{game_id}", **_documented(404))
async def see_game(request: Request, game_id: str) -> Response:
    """One of the player's own games."""
    return reply(await context_of(request).database.read(people_play.look, await admitted_person(request), game_id))


@router.post("/games/{game_id}/resign", **_documented(403, 404))
async def resign_game(request: Request, game_id: str) -> Response:
    """Give up. A game that is over is left as it is."""
    return reply(await context_of(request).database.write(people_play.resign, await admitted_person(request), game_id))


@router.post("/games/{game_id}/hint", **_documented(403, 404))
async def declare_hint(request: Request, game_id: str) -> Response:
    """Pay for help that the page worked out by itself: the game goes on unranked."""
    return reply(
        await context_of(request).database.write(people_play.take_hint, await admitted_person(request), game_id)
    )
