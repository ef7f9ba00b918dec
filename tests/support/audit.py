"""Checks a whole database against the rules: each game is whole, and the standings equal a recount of the games."""

from collections import defaultdict
from datetime import UTC, datetime

import codebreaker
from tests.support.databases import snapshot


def audit(db):
    """Returns each game, replayed, by its public id."""
    tables = snapshot(db)
    moves = defaultdict(list)
    for move in tables["moves"]:
        moves[move["game_id"]].append(move)
    games = {row["public_id"]: _replayed(row, moves[row["id"]]) for row in tables["games"]}
    stored = {
        (row["player_id"], row["level_id"], row["period"]): tuple(
            row[name] for name in ("games", "total", "total_of_squares", "best", "game_public_id")
        )
        for row in tables["standings"]
    }
    assert stored == _recount(tables["games"], games), "the standings differ from a recount"
    return games


def _replayed(row, moves):
    assert [move["turn"] for move in moves] == list(range(1, len(moves) + 1)), f"{row} lacks a move"
    game = codebreaker.new_game(row["level_id"], secret=_code(row["secret"]))
    for move in moves:
        game = game.guess(_code(move["guess"]), elapsed=(move["played_at"] - row["started_at"]) / 1000)
    if row["outcome"] == "resigned":
        game = game.resign()
    recorded = (row["outcome"], row["points"], row["ended_at"] is not None)
    assert recorded == (game.outcome, game.points, game.over), f"{row} is half made"
    return game


def _code(text):
    return [int(digit, 16) for digit in text]


def _recount(rows, games):
    counted, held_back = defaultdict(list), set()
    for row in rows:
        game, owner = games[row["public_id"]], (row["player_id"], row["level_id"])
        if not row["ranked"]:
            continue
        if game.level.edition.ranking == "best_win":
            if game.outcome == "won" and not row["hinted"]:
                year, week, _ = datetime.fromtimestamp(row["ended_at"] // 1000, UTC).isocalendar()
                for period in ("all", f"{year}-W{week:02}"):
                    counted[*owner, period].append((game.points, row["public_id"]))
        elif not game.over and not row["hinted"]:
            held_back.add(owner)
        elif owner not in held_back:
            # Only the stored figure says how a game stood when its hint was taken.
            points = row["ranked_points"] if row["hinted"] else game.points if game.guesses else None
            if points is not None:
                counted[*owner, "all"].append((points, row["public_id"]))
    return {key: _summed(key[1], results) for key, results in counted.items()}


def _summed(level, results):
    points = [each for each, _ in results]
    shown = points.index(max(points)) if codebreaker.get_level(level).edition.ranking == "best_win" else -1
    return len(points), sum(points), sum(each**2 for each in points), max(points), results[shown][1]
