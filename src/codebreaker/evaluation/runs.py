"""Getting a run: by playing its games, or by reading a log of either kind."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from codebreaker import coach
from codebreaker.agents.extras import require_extra
from codebreaker.agents.suite import suite_secrets
from codebreaker.evaluation import log
from codebreaker.evaluation.players import loaded_player
from codebreaker.evaluation.playing import play_game
from codebreaker.evaluation.records import Run, Setup
from codebreaker.evaluation.scores import shared_secrets
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.levels import get_level
from codebreaker.rules.notation import write_code

Progress = Callable[[Sequence[Any], int], Iterable[Any]]
"""Passes on the work that is left, showing how far it has got. The number is how much was done before."""


def play_run(setup: Setup, games: int | str, path: Path, progress: Progress, against: Run | None = None) -> Run:
    """Play the games of the suite that the log at `path` does not hold yet.

    A run that could not be graded, or compared with `against`, is refused before any game is paid for.
    """
    level = get_level(setup.level)
    coach.review(level, ())
    suite = dict(enumerate(suite_secrets(level, games, setup.seed), 1))
    if against:
        shared_secrets(level.id, (write_code(level, secret) for secret in suite.values()), against)
    with loaded_player(setup.player) as player:
        played = {game.number: game for game in log.open_log(path, setup) if game.number in suite}
        for number in progress([number for number in suite if number not in played], len(played)):
            played[number] = play_game(player, level, setup.seed, number, suite[number])
            log.append_game(path, played[number])
    return Run(setup, tuple(played[number] for number in suite))


def read_run(path: Path, progress: Progress) -> Run:
    if log.is_log(path) or path.suffix not in (".eval", ".json"):
        run = log.read_log(path)
    else:
        require_extra("inspect", "Reading an Inspect log")
        from codebreaker.evaluation.inspect_logs import read_inspect_log

        setup, games = read_inspect_log(path)
        run = Run(setup, tuple(game.graded() for game in progress(games, 0)))
    if not run.games:
        raise CodeBreakerError("empty_log", f"{path} holds no finished games.")
    return run
