"""`verify`: judge anyone's strategy file by playing every secret through it. The rules engine alone decides."""

import os
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from codebreaker.rules.draw import all_secrets
from codebreaker.rules.errors import CodeBreakerError, quoted
from codebreaker.rules.feedback import Code, Row, feedback
from codebreaker.rules.legality import check_guess
from codebreaker.rules.levels import Level, get_level
from codebreaker.rules.notation import read_code, write_digits
from codebreaker.solver.positions import read_position
from codebreaker.solver.strategy_file import FORMAT, bad_file, read_file
from codebreaker.solver.totals import Totals


def verify(source: str | os.PathLike[str] | Mapping[str, Any]) -> Totals:
    """Replay a strategy file, given by its path or its content. Raises at the first secret that it fails to find."""
    level, rows, tree = _read_header(read_file(source) if isinstance(source, str | os.PathLike) else source)
    histogram = Counter(
        _replay(level, len(rows), tree, secret)
        for secret in all_secrets(level)
        if all(feedback(secret, row.guess) == row.feedback for row in rows)
    )
    if not histogram:
        raise bad_file("starts from rows that no secret fits")
    return Totals(level, rows, {guesses: histogram[guesses] for guesses in range(1, max(histogram) + 1)})


def _read_header(content: object) -> tuple[Level, tuple[Row, ...], object]:
    if not isinstance(content, Mapping) or not {"format", "level", "tree"} <= content.keys():
        raise bad_file('must be a JSON object with "format", "level" and "tree"')
    if type(content["format"]) is not int or content["format"] < 1:
        raise bad_file(f'must have the number {FORMAT} as its "format"')
    if content["format"] > FORMAT:
        raise CodeBreakerError(
            "newer_format", f"The strategy file has a format newer than {FORMAT}; upgrade Code Breaker to read it."
        )
    if not isinstance(content["level"], str):
        raise bad_file('must have text as its "level", such as "classic"')
    level = get_level(content["level"])
    rows = content.get("rows", [])
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise bad_file('must have a list such as ["1122:0,3"] as its "rows"')
    return level, read_position(level, rows), content["tree"]


def _replay(level: Level, rows_played: int, node: object, secret: Code) -> int:
    """The guesses that the tree takes to find this secret."""
    played: list[tuple[str, str]] = []
    for row_number in range(rows_played + 1, level.max_rows + 1):
        if not isinstance(node, dict) or not isinstance(text := node.get("guess"), str):
            raise _failure(secret, played, 'the tree has no "guess"')
        try:
            guess = _read_guess(level, text, row_number)
        except CodeBreakerError as error:
            raise _failure(secret, played, f"the guess {quoted(text)} is refused", f": {error.message}") from None
        if guess == secret:
            return len(played) + 1
        key = "{},{}".format(*feedback(secret, guess))
        played.append((text, key))
        branches = node.get("next")
        node = branches.get(key) if isinstance(branches, dict) else None
    raise _failure(secret, played, f"no row is left of the level's {level.max_rows}")


@lru_cache(maxsize=1 << 16)
def _read_guess(level: Level, text: str, row_number: int) -> Code:
    guess = read_code(level, text)
    check_guess(level, guess, row_number)
    return guess


def _failure(secret: Code, played: list[tuple[str, str]], problem: str, ending: str = ".") -> CodeBreakerError:
    place = "after " + " ".join(f"{guess.strip()}:{key}" for guess, key in played) if played else "at the start"
    return CodeBreakerError("strategy_fails", f"Secret {write_digits(secret)} fails: {place}, {problem}{ending}")
