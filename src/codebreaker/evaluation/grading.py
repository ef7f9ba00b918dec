"""Having the coach judge a game that has been played."""

from codebreaker import coach
from codebreaker.agents.episode import Ending
from codebreaker.evaluation.records import GradedGame, GradedRow
from codebreaker.rules.game import Game
from codebreaker.rules.notation import write_code

LONGEST_NOTE = 300


def grade(number: int, game: Game, ending: Ending, *, unreadable: int, illegal: int, note: str | None) -> GradedGame:
    level = game.level
    review = coach.review(level, game.rows)
    loss = sum(row.loss for row in review.rows)
    if game.outcome != "won":
        # As much as wasting every row that was left, so that giving up never beats playing on.
        loss += game.guesses_left + review.still_needed
    if ending in ("won", "out_of_rows", "resigned", "stalled"):
        note = None
    return GradedGame(
        number=number,
        secret=write_code(level, game.secret),
        ending=ending,
        points=(game if game.over else game.resign()).points,
        par=review.par,
        loss=loss,
        unreadable=unreadable,
        illegal=illegal,
        note=note and "".join(c if c.isprintable() else " " for c in note[:LONGEST_NOTE]),
        rows=tuple(
            GradedRow(
                guess=write_code(level, row.guess),
                exact=row.exact,
                misplaced=row.misplaced,
                codes_before=row.codes_before,
                codes_after=row.codes_after,
                best=write_code(level, row.best),
                loss=row.loss,
                estimated=row.estimated,
                verdict=row.verdict,
                contradiction=row.contradiction,
            )
            for row in review.rows
        ),
    )
