"""Review of a game, which separates skill from luck.

For a won game, guesses used = par + total loss - total luck.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from codebreaker.coach.drafts import contradiction
from codebreaker.coach.hints import guess_for, sound_position
from codebreaker.coach.positions import Position, advance, position_after
from codebreaker.coach.values import Loss, loss, plan
from codebreaker.rules.english import counted
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.feedback import EMPTY, Code, Row
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import write_code

_NOTABLE_LUCK = 0.3
_GRADES = ((0.005, "best"), (0.1, "good"), (0.3, "fair"), (0.995, "weak"))
"""Each grade is for a loss below its figure; past them all, the row was wasted."""


@dataclass(frozen=True)
class ReviewedRow:
    guess: Code
    exact: int
    misplaced: int
    codes_before: int
    codes_after: int
    best: Code
    loss: float
    luck: float
    estimated: bool
    """Whether the loss or the luck rests on an estimate."""
    grade: str
    verdict: str
    contradiction: str | None
    """Why the guess could not have been the secret, if an earlier row had already shown that."""


@dataclass(frozen=True)
class Review:
    level: Level
    par: float
    par_estimated: bool
    rows: tuple[ReviewedRow, ...]
    still_needed: float
    """V after the last row."""

    @property
    def loss(self) -> float:
        return sum(row.loss for row in self.rows)

    @property
    def luck(self) -> float:
        return sum(row.luck for row in self.rows)

    @property
    def summary(self) -> str:
        used = counted(len(self.rows), "guess", "guesses")
        result = f"Unsolved after {used}, with {self.still_needed:.2f} more needed on average"
        about = "about " if self.par_estimated or any(row.estimated for row in self.rows) else ""
        return (
            f"{result if self.still_needed else f'Won in {used}'}; par is {self.par:.2f}. Your choices cost "
            f"{about}{self.loss:.2f} guesses, and luck {'saved' if self.luck >= 0 else 'cost'} {abs(self.luck):.2f}."
        )

    def as_json(self) -> dict[str, Any]:
        def written(row: ReviewedRow) -> dict[str, Any]:
            return asdict(row) | {"guess": write_code(self.level, row.guess), "best": write_code(self.level, row.best)}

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


def review(level: Level, rows: Sequence[Row]) -> Review:
    last = sound_position(level, rows)
    for number, row in enumerate(rows[:-1], 1):
        if row.exact == level.pegs:
            raise CodeBreakerError("rows_after_win", f"Row {number} won the game, so leave out the rows after it.")
    position = position_after(level, ())
    par, reviewed = plan(position), []
    for index, row in enumerate(rows):
        reviewed.append(_review_row(position, rows[:index], row))
        position = advance(position, row)
    won = bool(rows) and rows[-1].exact == level.pegs
    return Review(level, par.value, par.estimated, tuple(reviewed), 0.0 if won else plan(last).value)


def _review_row(before: Position, earlier: Sequence[Row], row: Row) -> ReviewedRow:
    after, won = advance(before, row), row.exact == before.level.pegs
    best = guess_for(before, len(earlier))
    # On the final row only a win is worth anything, and every code that fits has the same chance of it.
    last_chance = best != plan(before).guess and before.holds(row.guess)
    lost = Loss(0.0, False) if last_chance else loss(before, row.guess)
    luck = (plan(before).value - (0 if won else plan(after).value)) + (lost.guesses - 1)
    grade = next((name for limit, name in _GRADES if lost.guesses < limit), "wasted")
    contradicts = None if EMPTY in row.guess else contradiction(earlier, row.guess)
    verdict = (_judgement(before, row.guess, best, lost, grade), _fortune(before, after, won, luck))
    return ReviewedRow(
        *row,
        codes_before=len(before.codes),
        codes_after=len(after.codes),
        best=best,
        loss=lost.guesses,
        luck=luck,
        estimated=lost.estimated or (after is not before and (plan(before).estimated or plan(after).estimated)),
        grade=grade,
        verdict=" ".join(sentence for sentence in verdict if sentence),
        contradiction=contradicts and f"This can't be the secret: {contradicts}.",
    )


def _judgement(position: Position, guess: Code, best: Code, lost: Loss, grade: str) -> str:
    better = write_code(position.level, best)
    if grade == "best":
        if len(position.codes) == 1:
            return "The only code left."
        return "The best guess." if guess == best else "As good as the best guess."
    if len(position.codes) == 1:
        return f"A wasted row: only {better} was left."
    worst, best_worst = (max(map(len, position.parts(code).values())) for code in (guess, best))
    if worst == len(position.codes):
        return "A wasted row: its feedback was already certain."
    cost = f"{better} would save {'about ' if lost.estimated else ''}{lost.guesses:.2f} guesses on average"
    if best_worst < worst:
        cost += f", and leave at worst {counted(best_worst, 'code')}, not {worst:,}"
    elif position.holds(best) and not position.holds(guess):
        cost += ", and could have been the secret"
    return f"A {grade} guess: {cost}."


def _fortune(before: Position, after: Position, won: bool, luck: float) -> str | None:
    if won and len(before.codes) > 1:
        return f"Lucky: it was a 1 in {len(before.codes):,} chance."
    if abs(luck) < _NOTABLE_LUCK:
        return None
    left = counted(len(after.codes), "code")
    return f"Lucky: the feedback left only {left}." if luck > 0 else f"Unlucky: the feedback left {left}."
