"""The coach's routes."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from codebreaker.coach.answers import Hint, Review, Stage
from codebreaker.reading.boards import in_its_words
from codebreaker.reading.lines import Line
from codebreaker.reading.palettes import with_palette
from codebreaker.reading.rows import read_rows
from codebreaker.rules.errors import UnreadableError
from codebreaker.rules.feedback import Row
from codebreaker.rules.levels import MOST_ROWS, Level
from codebreaker.rules.notation import read_colours
from codebreaker.server.bodies import read_body
from codebreaker.server.callers import caller_of, spend
from codebreaker.server.context import context_of
from codebreaker.server.openapi import documented
from codebreaker.server.replies import reply
from codebreaker.server.visitors import unless_abandoned
from codebreaker.service import hints

router = APIRouter(prefix="/api/v1/coach", tags=["Coach"])


class RowsRequest(BaseModel, extra="forbid"):
    level: str = Field("classic", examples=["classic"])
    rows: list[str] = Field([], max_length=MOST_ROWS, examples=[["1122:0,3"]])
    palette: str | None = Field(None, description="Your own board's pegs, such as `red,blue,pink,...` or `012345`.")

    def read(self) -> tuple[Level, list[Row]]:
        level = with_palette(self.level, self.palette)
        rows = read_rows(level, self.rows)
        return in_its_words(level, level, [Line(*line) for line in enumerate(self.rows, 1)]), rows


class HintRequest(RowsRequest):
    game_id: str | None = Field(None, description="One of your games, in place of the level and rows.")
    step: Stage | None = Field(None, description="All three by default.")
    draft: str | None = Field(None, description="A code to check against the rows.")


@router.post("/hint", **documented(Hint, 400, 401, 403, 404, 429, takes="key or cookie", body=HintRequest))
async def hint(request: Request) -> Response:
    """Codes left, steps of reasoning and a best guess.

    With `game_id`, a ranked game in play goes on unranked, and enters the mean as a resignation: 0 points on Timed.
    """
    context = context_of(request)
    await spend(request, "coach")
    body = read_body(request, HintRequest)
    if body.game_id is None:
        level, rows = body.read()
    elif body.model_fields_set & {"level", "rows"}:
        raise UnreadableError("game_and_rows", "Send game_id, or level and rows, but not both.")
    else:
        level, played = await context.database.read(hints.level_and_rows, caller_of(request), body.game_id)
        level, rows = with_palette(level, body.palette), list(played)
    draft = None if body.draft is None else read_colours(level, body.draft)
    answer = await unless_abandoned(request, context.coach.hint(level, rows, body.step, draft))
    if body.game_id is not None:
        # Only now, so that a hint which was refused costs nothing.
        await context.database.write(hints.charge, caller_of(request), body.game_id)
    return reply(answer)


@router.post("/review", **documented(Review, 400, 404, 429, body=RowsRequest))
async def review(request: Request) -> Response:
    """Each row's loss and luck."""
    context = context_of(request)
    await spend(request, "coach")
    body = read_body(request, RowsRequest)
    return reply(await unless_abandoned(request, context.coach.review(*body.read())))
