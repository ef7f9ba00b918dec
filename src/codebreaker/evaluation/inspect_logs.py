"""Reading the games in an Inspect log of `codebreaker/play`."""

from pathlib import Path
from typing import NamedTuple

from inspect_ai.log import EvalSample, read_eval_log
from pydantic import BaseModel

from codebreaker.agents.episode import Ending
from codebreaker.agents.inspect_task import FORMAT, KEY
from codebreaker.evaluation.grading import grade
from codebreaker.evaluation.log import check_format
from codebreaker.evaluation.records import GradedGame, Setup
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.game import Game, new_game
from codebreaker.rules.levels import get_level


class _Stored(BaseModel):
    """What the task stored, or these defaults if the sample failed before it began."""

    guesses: list[str] = []
    ending: Ending = "cut_short"
    unreadable: int = 0
    illegal: int = 0
    note: str | None = None


class UngradedGame(NamedTuple):
    number: int
    game: Game
    stored: _Stored

    def graded(self) -> GradedGame:
        number, game, stored = self
        return grade(
            number, game, stored.ending, unreadable=stored.unreadable, illegal=stored.illegal, note=stored.note
        )


def read_inspect_log(path: Path) -> tuple[Setup, list[UngradedGame]]:
    try:
        log = read_eval_log(path, exclude_fields={"events", "events_data", "messages", "attachments"})
        task = (log.eval.metadata or {})[KEY]
        check_format(path, task["format"], FORMAT)
        setup = Setup(get_level(task["level"]).id, log.eval.model, str(task["seed"]))
        return setup, [_game(setup, sample) for sample in log.samples or [] if not _was_cancelled(sample)]
    except CodeBreakerError:
        raise
    except Exception:  # Inspect's readers pass on whatever zip, JSON and Pydantic raise.
        raise CodeBreakerError(
            "bad_log", f"{path} is neither a log of codebreaker eval nor an Inspect log of codebreaker/play."
        ) from None


def _was_cancelled(sample: EvalSample) -> bool:
    """A game that was in play when the run was stopped says nothing about the player."""
    return sample.error is not None and "Cancel" in sample.error.message.partition("(")[0]


def _game(setup: Setup, sample: EvalSample) -> UngradedGame:
    stored = _Stored.model_validate(sample.store.get(KEY, {}))
    if sample.error and stored.ending == "cut_short":
        stored.ending, stored.note = "player_error", sample.error.message
    elif stored.ending == "cut_short":
        stored.note = f"The sample reached its {sample.limit.type if sample.limit else 'context'} limit."
    game = new_game(setup.level, secret=str(sample.target))
    for guess in stored.guesses:
        game = game.guess(guess)
    return UngradedGame(int(sample.id), game, stored)
