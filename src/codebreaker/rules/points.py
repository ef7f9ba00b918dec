"""The two ways of earning points: for speed, and for rows to spare."""

from collections.abc import Sequence

from codebreaker.rules.feedback import Row
from codebreaker.rules.levels import Level

SPEED_POINTS_A_ROW = 900
ROW_POINTS_A_ROW = 10
POINTS_AN_EXACT_PEG = 2


def final_points(level: Level, rows: Sequence[Row], elapsed: float) -> int:
    """The points of a game that has ended with these rows; 0 where the edition has none."""
    best_exact = max((row.exact for row in rows), default=0)
    won = best_exact == level.pegs
    rows_in_hand = level.max_rows + 1 - len(rows)
    match level.edition.points:
        case "speed" if won:
            return max(1, rows_in_hand * SPEED_POINTS_A_ROW - int(elapsed))
        case "rows" if won:
            return rows_in_hand * ROW_POINTS_A_ROW * level.points_factor
        case "rows":
            return best_exact * POINTS_AN_EXACT_PEG * level.points_factor
        case _:
            return 0


def points_rule(level: Level) -> str | None:
    """How this level's points are worked out, in words."""
    match level.edition.points:
        case "speed":
            return (
                f"A win earns ({level.max_rows + 1} - guesses) x {SPEED_POINTS_A_ROW} points, less one for each whole "
                "second taken, and never under 1. A loss earns nothing."
            )
        case "rows":
            return (
                f"A win earns ({level.max_rows + 1} - guesses) x {ROW_POINTS_A_ROW * level.points_factor} points. "
                f"A loss or resignation earns {POINTS_AN_EXACT_PEG * level.points_factor} for each exact peg in the "
                "best guess."
            )
        case _:
            return None
