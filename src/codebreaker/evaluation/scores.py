"""A run's scores, and the differences between two runs, with 95% intervals."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, get_args

from codebreaker.agents.episode import Ending
from codebreaker.evaluation.records import GradedGame, Run
from codebreaker.rules.draw import draw_secret
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.estimates import Estimate, mean_estimate, share_estimate
from codebreaker.rules.game import Game
from codebreaker.rules.levels import get_level

FAILURES = tuple(ending for ending in get_args(Ending) if ending != "won")


@dataclass(frozen=True)
class Failure:
    games: int
    share: Estimate


@dataclass(frozen=True)
class Scores:
    """The fields are those of `codebreaker eval --json`. An estimate is None where there is nothing to average."""

    player: str
    level: str
    seed: str
    games: int
    par: float
    win_rate: Estimate
    average_guesses: Estimate | None
    average_points: Estimate | None
    average_loss: Estimate | None
    contradiction_rate: Estimate | None
    estimated_rows: int
    failures: dict[str, Failure]
    refused_replies: dict[str, int]


@dataclass(frozen=True)
class Comparison:
    """Each estimate is this run's figure less the other's, on the secrets that both played."""

    other: Scores
    secrets: int
    win_rate: Estimate | None
    average_guesses: Estimate | None
    average_points: Estimate | None
    average_loss: Estimate | None


@dataclass(frozen=True)
class _Measure:
    of: Callable[[GradedGame], float | None]
    """None where a game does not count."""
    least: float
    most: float


def score(run: Run) -> Scores:
    games, measures = run.games, _measures(run)
    endings: Counter[str] = Counter(game.ending for game in games)
    return Scores(
        player=run.setup.player,
        level=run.setup.level,
        seed=run.setup.seed,
        games=len(games),
        par=games[0].par,
        win_rate=_share(endings["won"], games),
        average_guesses=_mean(games, measures["average_guesses"]),
        average_points=_mean(games, measures["average_points"]),
        average_loss=_mean(games, measures["average_loss"]),
        contradiction_rate=_contradiction_rate(games),
        estimated_rows=sum(row.estimated for game in games for row in game.rows),
        failures={cause: Failure(endings[cause], _share(endings[cause], games)) for cause in FAILURES},
        refused_replies={
            "unreadable": sum(game.unreadable for game in games),
            "illegal": sum(game.illegal for game in games),
        },
    )


def shared_secrets(level: str, secrets: Iterable[str], other: Run) -> set[str]:
    """The secrets on which a run can be compared with the other. Refuses if there are none."""
    if level != other.setup.level:
        raise CodeBreakerError(
            "not_comparable", f"One run is on {level} and the other on {other.setup.level}; compare runs on one level."
        )
    shared = {game.secret for game in other.games}.intersection(secrets)
    if not shared:
        raise CodeBreakerError(
            "not_comparable", f"The two runs have no secret in common; play this one with --seed {other.setup.seed}."
        )
    return shared


def compare(run: Run, other: Run) -> Comparison:
    shared = shared_secrets(run.setup.level, (game.secret for game in run.games), other)
    differences = {name: _difference(run, other, measure) for name, measure in _measures(run).items()}
    return Comparison(score(other), len(shared), **differences)


def to_json(value: object) -> Any:
    if isinstance(value, Estimate):
        return value._asdict()
    if isinstance(value, Scores | Comparison | Failure):
        value = vars(value)
    return {name: to_json(part) for name, part in value.items()} if isinstance(value, dict) else value


def _measures(run: Run) -> dict[str, _Measure]:
    level = get_level(run.setup.level)
    secret = draw_secret(level)
    most_points = Game(level, secret, (secret,)).points
    return {
        "win_rate": _Measure(lambda game: game.won, 0, 1),
        "average_guesses": _Measure(lambda game: len(game.rows) if game.won else None, 1, level.max_rows),
        "average_points": _Measure(lambda game: game.points if most_points else None, 0, most_points),
        "average_loss": _Measure(lambda game: game.loss, 0, level.max_rows + run.games[0].par),
    }


def _independent(games: Sequence[GradedGame]) -> int:
    """The epochs of an Inspect sample may be one game played over again, so they do not narrow an interval."""
    return len({game.number for game in games})


def _estimate(values: Sequence[float], count: int, least: float, most: float) -> Estimate:
    """The mean of the values, as certain as `count` of them would make it."""
    squares = fmean([value * value for value in values])
    within = (min(least, *values), max(most, *values))
    return mean_estimate(count, fmean(values) * count, squares * count, within)._replace(value=fmean(values))


def _mean(games: Sequence[GradedGame], measure: _Measure) -> Estimate | None:
    counted = [(game, value) for game in games if (value := measure.of(game)) is not None]
    if not counted:
        return None
    games, values = zip(*counted, strict=True)
    return _estimate(values, _independent(games), measure.least, measure.most)


def _share(hits: int, games: Sequence[GradedGame]) -> Estimate:
    return _wilson(hits / len(games), _independent(games))


def _wilson(share: float, count: float) -> Estimate:
    return share_estimate(share * count, count)._replace(value=share)


def _contradiction_rate(games: Sequence[GradedGame]) -> Estimate | None:
    """The guesses of one game are not independent, so the spread between games says how many they are worth."""
    games = [game for game in games if game.rows]
    if not games:
        return None
    tallies = [(sum(row.contradiction is not None for row in game.rows), len(game.rows)) for game in games]
    guesses = sum(rows for _, rows in tallies)
    share = sum(hits for hits, _ in tallies) / guesses
    variance = math.fsum((hits - share * rows) ** 2 for hits, rows in tallies) / guesses**2
    worth = min(share * (1 - share) / variance, guesses) if variance > 1e-18 else len(games)
    return _wilson(share, worth * _independent(games) / len(games))


def _difference(run: Run, other: Run, measure: _Measure) -> Estimate | None:
    ours, theirs = _by_secret(run, measure), _by_secret(other, measure)
    differences = [value - theirs[secret] for secret, value in ours.items() if secret in theirs]
    span = measure.most - measure.least
    return _estimate(differences, len(differences), -span, span) if differences else None


def _by_secret(run: Run, measure: _Measure) -> dict[str, float]:
    values = defaultdict(list)
    for game in run.games:
        if (value := measure.of(game)) is not None:
            values[game.secret].append(value)
    return {secret: fmean(played) for secret, played in values.items()}
