"""Review of a game, which separates skill from luck.

For a won game, guesses used = par + total loss - total luck.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import cast

from codebreaker.coach import answers
from codebreaker.coach.hints import guess_for, sound_position
from codebreaker.coach.luck import settled
from codebreaker.coach.positions import Position, advance, position_after
from codebreaker.coach.printing import review_html, review_text
from codebreaker.coach.values import Loss, loss, plan
from codebreaker.coach.verdicts import Move, could_not_win, grade, mistake, summary, verdict
from codebreaker.coach.wording import say
from codebreaker.reading.python_rows import Board, RowLike, level_and_rows
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.feedback import Code, Row
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import write_code


@dataclass(frozen=True)
class ReviewedRow:
    guess: Code
    exact: int
    misplaced: int | None
    codes_before: int
    codes_after: int
    best: Code
    loss: float
    loss_estimated: bool
    luck: float
    estimated: bool
    """Whether the loss or the luck rests on an estimate."""
    grade: answers.Grade
    verdict: str
    contradiction: str | None
    """Why the guess could not have been the secret, if an earlier row had already shown that."""
    mistake: str | None
    """Which of `verdicts.MISTAKES` it was, if the guess was graded below good."""


@dataclass(frozen=True)
class Review:
    level: Level
    par: float
    par_estimated: bool
    rows: tuple[ReviewedRow, ...]
    still_needed: float
    """V after the last row."""
    summary: str

    @property
    def loss(self) -> float:
        return sum(row.loss for row in self.rows)

    @property
    def luck(self) -> float:
        return sum(row.luck for row in self.rows)

    @property
    def played(self) -> list[Row]:
        return [Row(row.guess, row.exact, row.misplaced) for row in self.rows]

    def __str__(self) -> str:
        return review_text(self)

    def _repr_html_(self) -> str:
        return review_html(self)

    def as_json(self) -> answers.Review:
        def written(row: ReviewedRow) -> answers.ReviewedRow:
            codes = {"guess": write_code(self.level, row.guess), "best": write_code(self.level, row.best)}
            return cast(answers.ReviewedRow, asdict(row) | codes)

        return {
            "level": self.level.id,
            "par": self.par,
            "par_estimated": self.par_estimated,
            "loss": self.loss,
            "luck": self.luck,
            "still_needed": self.still_needed,
            "summary": self.summary,
            "rows": [written(row) for row in self.rows],
        }


def review(level: str | Level | Board, rows: Iterable[RowLike] = ()) -> Review:
    """Each row's loss and luck, for a level and some rows, or for a game."""
    level, rows = level_and_rows(level, rows)
    last = sound_position(level, rows)
    for number, row in enumerate(rows[:-1], 1):
        if row.exact == level.pegs:
            raise CodeBreakerError("rows_after_win", f"Row {number} won the game, so leave out the rows after it.")
    position = position_after(level, ())
    par = plan(position)
    moves: list[Move] = []
    for index, row in enumerate(rows):
        move = _weigh(position, rows[:index], row, final=index + 1 == len(rows) == level.max_rows)
        par, moves = settled(par, [*moves, move])
        position = move.after
    still_needed = 0.0 if moves and moves[-1].won else plan(last).value
    reviewed = tuple(_reviewed(level, move) for move in moves)
    said = say(level, summary(moves, len(last.codes), par.value, still_needed))
    return Review(level, par.value, par.estimated, reviewed, still_needed, said)


def row_loss(before: Position, guess: Code, final: bool) -> Loss:
    # On the final row only a win is worth anything, and every code that fits has the same chance of it.
    return Loss(0.0, False) if final and before.holds(guess) else loss(before, guess)


def _weigh(before: Position, earlier: Sequence[Row], row: Row, final: bool) -> Move:
    after, won = advance(before, row), row.exact == before.level.pegs
    lost = row_loss(before, row.guess, final)
    luck = (plan(before).value - (0 if won else plan(after).value)) + (lost.guesses - 1)
    return Move(earlier, row, final, before, after, guess_for(before, final), lost, luck)


def _reviewed(level: Level, move: Move) -> ReviewedRow:
    before, after, contradiction = move.before, move.after, could_not_win(level, move)
    return ReviewedRow(
        *move.row,
        codes_before=len(before.codes),
        codes_after=len(after.codes),
        best=move.best,
        loss=move.loss.guesses,
        loss_estimated=move.loss.estimated,
        luck=move.luck,
        estimated=move.loss.estimated or (after is not before and (plan(before).estimated or plan(after).estimated)),
        grade=grade(move),
        verdict=say(level, verdict(move)),
        contradiction=say(level, contradiction) if contradiction else None,
        mistake=mistake(move),
    )
