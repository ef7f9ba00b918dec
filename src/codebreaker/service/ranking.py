"""How games enter the standings."""

import itertools
from datetime import UTC, datetime

from codebreaker.rules.estimates import Estimate, mean_estimate
from codebreaker.rules.game import Game
from codebreaker.rules.levels import Level
from codebreaker.store import games, standings
from codebreaker.store.connection import Connection
from codebreaker.store.games import StoredGame
from codebreaker.store.players import Player
from codebreaker.store.standings import Board, Standing

ALL_TIME = "all"
GAMES_TO_BE_ESTABLISHED = 10

_NO_STANDING = Standing(0, 0, 0, 0, "", provisional=False, sort_key=0, tie_break=0)


def week_of(milliseconds: int) -> str:
    """ISO weeks, which begin on Monday, in UTC."""
    return datetime.fromtimestamp(milliseconds // 1000, UTC).strftime("%G-W%V")


def mean_points(level: Level, standing: Standing) -> Estimate:
    first_row_win = Game(level, (1,) * level.pegs, guesses=((1,) * level.pegs,))
    return mean_estimate(standing.games, standing.total, standing.total_of_squares, (0, first_row_win.points))


def close(connection: Connection, player: Player, before: StoredGame, after: StoredGame, result: Game) -> StoredGame:
    """Save a game whose worth is now that of `result`, unless a hint fixed it earlier, and update the standings."""
    if not before.pending or before.ranked_points is not None:
        games.save(connection, before, after)
        return after
    by_best_win = result.level.edition.ranking == "best_win"
    counts = result.outcome == "won" if by_best_win else bool(result.guesses)
    after = after._replace(ranked_points=result.points if counts else None, pending=False)
    if by_best_win:
        games.save(connection, before, after)
        if counts:
            _count_win(connection, player, after)
        return after
    return _count_in_order(connection, player, before, after)


def _count_win(connection: Connection, player: Player, won: StoredGame) -> None:
    for period in (ALL_TIME, week_of(won.last_guess_at)):
        board = Board(won.game.level.id, period, player.kind)
        old = standings.find(connection, player, board)
        new = _with_points(old, won.points)
        if old is None or won.points > old.best:
            new = new._replace(game_public_id=won.public_id, sort_key=-won.points, tie_break=won.last_guess_at)
        standings.save(connection, player, board, new, first=old is None)


def _count_in_order(connection: Connection, player: Player, before: StoredGame, after: StoredGame) -> StoredGame:
    """Games count in the order that they began, so leaving the unlucky ones open holds back the lucky ones too."""
    level = after.game.level
    oldest, *later = games.pending(connection, player.id, level.id, all_of_them=False)
    if oldest.id != after.id:
        after = after._replace(pending=after.ranked_points is not None)
        games.save(connection, before, after)
        return after
    games.save(connection, before, after)
    if later:
        later = games.pending(connection, player.id, level.id, all_of_them=True)
    released = list(itertools.takewhile(lambda game: game.ranked_points is not None, later))
    if released:
        games.settle(connection, player.id, level.id, last=released[-1])
    results = [(after.public_id, after.ranked_points), *((game.public_id, game.ranked_points) for game in released)]
    if counted := [(public_id, points) for public_id, points in results if points is not None]:
        _count_points(connection, player, level, counted)
    return after


def _count_points(connection: Connection, player: Player, level: Level, counted: list[tuple[str, int]]) -> None:
    board = Board(level.id, ALL_TIME, player.kind)
    old = standings.find(connection, player, board)
    new = old or _NO_STANDING
    for public_id, points in counted:
        new = _with_points(new, points)._replace(game_public_id=public_id)
    mean = mean_points(level, new)
    # Two equal scores have an interval of no width, so the lower end alone would let a lucky pair lead.
    new = new._replace(
        provisional=new.games < GAMES_TO_BE_ESTABLISHED, sort_key=-mean.low, tie_break=-round(mean.value * 1e6)
    )
    standings.save(connection, player, board, new, first=old is None)


def _with_points(standing: Standing | None, points: int) -> Standing:
    old = standing or _NO_STANDING
    return old._replace(
        games=old.games + 1,
        total=old.total + points,
        total_of_squares=old.total_of_squares + points**2,
        best=max(old.best, points),
    )
