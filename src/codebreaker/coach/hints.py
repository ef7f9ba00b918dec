"""A hint, in three stages: how many codes are left, what follows from the rows, and a best guess."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from codebreaker.coach import answers, reasoning
from codebreaker.coach.answers import STAGES, Stage
from codebreaker.coach.drafts import check_draft
from codebreaker.coach.limits import can_advise, check_countable, check_limits
from codebreaker.coach.positions import Position, position_after
from codebreaker.coach.printing import hint_html, hint_lines
from codebreaker.coach.purposes import reason_for
from codebreaker.coach.repairs import clashes, describe, diagnose
from codebreaker.coach.values import plan, planned_guess
from codebreaker.coach.worded_steps import Step, worded_steps
from codebreaker.coach.wording import fact, say
from codebreaker.reading.python_rows import Board, RowLike, level_and_rows
from codebreaker.rules.drawing import rows_text
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.feedback import Code, Row
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import row_json, write_code
from codebreaker.solver.codes import as_code

_MOST_CODES_SHOWN = 20
_NO_SEARCH_NEEDED = 2
"""With so few codes left, any of them is a best guess."""


@dataclass(frozen=True)
class Hint:
    """Get one from `hint`. Each part is worked out when it is first read, and only `best` may need a search."""

    level: Level
    rows: tuple[Row, ...]

    @property
    def codes_left(self) -> int:
        return len(self._position.codes)

    @property
    def message(self) -> str:
        """The count in words; or, when no code fits, what is wrong with the rows."""
        if not self.codes_left:
            return self._mending["message"]
        return say(self.level, fact("codes_left" if self.rows else "codes_possible", n=self.codes_left))

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return worded_steps(self.level, self.rows) if self.codes_left else ()

    @cached_property
    def best(self) -> Code | None:
        """None when no code fits, or the level is too large to search."""
        position = self._position
        if self.codes_left and can_advise(self.level):
            return _playable(position, planned_guess(position), self._final)
        return as_code(position.codes[0]) if 0 < self.codes_left <= _NO_SEARCH_NEEDED else None

    @cached_property
    def why(self) -> str:
        """What the best guess is for, or why there is none."""
        if not self.codes_left:
            return self.message
        return say(self.level, reason_for(self._position, self.best, self._final) if self.best else fact("why_no_best"))

    def as_json(self, stages: Collection[Stage] = STAGES, draft: Code | None = None) -> answers.Hint:
        """The stages that are asked for. When no code fits, what is wrong with the rows takes their place."""
        if not self.codes_left:
            return self._mending
        level, answer = self.level, self._headed(self.message)
        if "deductions" in stages:
            answer["steps"] = [reasoning.step_json(level, step) for step in reasoning.steps(level, self.rows)]
        if "best" in stages:
            answer |= {"best": write_code(level, self.best) if self.best else None, "why": self.why}
            if self.best:
                answer["worst_case"] = self._position.worst_case(self.best)
            if self.codes_shown:
                answer["codes"] = self.codes_shown
        if draft is not None:
            check = check_draft(level, self.rows, draft)
            answer["draft"] = {"possible": check.possible, "text": say(level, check.fact), "rows": list(check.rows)}
        return answer

    @property
    def codes_shown(self) -> list[str]:
        few = self.codes_left <= _MOST_CODES_SHOWN
        return [write_code(self.level, code) for code in self._position.codes.tolist()] if few else []

    def __str__(self) -> str:
        return "\n".join(map(str, [*rows_text(self.level, self.rows), *hint_lines(self)]))

    def _repr_html_(self) -> str:
        return hint_html(self)

    @cached_property
    def _position(self) -> Position:
        return position_after(self.level, self.rows)

    @property
    def _final(self) -> bool:
        return len(self.rows) + 1 == self.level.max_rows

    def _headed(self, message: str) -> answers.Hint:
        rows = [row_json(self.level, row) for row in self.rows]
        return {"level": self.level.id, "rows": rows, "codes_left": self.codes_left, "message": message}

    @cached_property
    def _mending(self) -> answers.Hint:
        level, found = self.level, diagnose(self.level, self.rows)
        answer = self._headed(say(level, found.fact))
        answer |= {"codes": [], "best": None, "clashes": list(map(list, found.clashes))}
        answer["repairs"] = [
            {"row": row, "exact": exact, "misplaced": misplaced, "codes_left": left, "text": say(level, said)}
            for row, exact, misplaced, left, said in found.repairs
        ]
        if habit := found.habit:
            answer["habit"] = {"text": say(level, habit.fact), "rows": [row_json(level, row) for row in habit.rows]}
        return answer


def hint(level: str | Level | Board, rows: Iterable[RowLike] = ()) -> Hint:
    """What the coach makes of a level and some rows, or of a puzzle, or of a game so far."""
    asked = level_and_rows(level, rows)
    check_countable(*asked)
    return Hint(*asked)


def best_guess(level: Level, rows: Sequence[Row]) -> Code:
    return guess_for(sound_position(level, rows), len(rows) + 1 == level.max_rows)


def guess_for(position: Position, final: bool) -> Code:
    return _playable(position, plan(position).guess, final)


def sound_position(level: Level, rows: Sequence[Row]) -> Position:
    """The position after these rows, which are refused if no code fits them."""
    check_limits(level, rows)
    position = position_after(level, rows)
    if not len(position.codes):
        why = describe(level, rows, clashes(level, rows))
        raise CodeBreakerError("no_code_fits", say(level, fact("no_code_refusal", why=why)))
    return position


def _playable(position: Position, guess: Code, final: bool) -> Code:
    """The guess, unless this is the final row and it could not win."""
    return as_code(position.codes[0]) if final and not position.holds(guess) else guess
