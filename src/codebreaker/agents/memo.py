"""What all the episodes of a level can share, so that a training run's usual step is a few look-ups."""

from functools import lru_cache

from codebreaker.agents.replies import answer_in
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.feedback import EMPTY, Code, Row, feedback
from codebreaker.rules.game import Game
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import read_code
from codebreaker.rules.view import closing_lines, heading, row_label, row_text

MOST_REMEMBERED = 2**13
LONGEST_REMEMBERED = 80


class KnownCode:
    """A code, and the rows that it has made.

    `slots` has a bit for each peg's slot and colour, and `copies` one for each first, second, third... peg of a
    colour. The bits that two codes share number their exact pegs and all their matches, which picks out the row.
    """

    __slots__ = ("_level", "_rows", "code", "copies", "slots")

    def __init__(self, level: Level, code: Code) -> None:
        self.code = code
        self.slots = self.copies = 0
        for slot, colour in enumerate(code):
            self.slots |= 1 << colour * level.pegs + slot
            self.copies |= 1 << colour * level.pegs + code[:slot].count(colour)
        self._level = level
        self._rows: dict[tuple[int, int], tuple[Row, str]] = {}

    def against(self, secret: "KnownCode") -> tuple[Row, str]:
        """The row that this guess makes, and its text."""
        shared = ((self.slots & secret.slots).bit_count(), (self.copies & secret.copies).bit_count())
        made = self._rows.get(shared)
        if made is None:
            row = Row(self.code, *feedback(secret.code, self.code))
            made = self._rows[shared] = row, row_text(self._level, row)
        return made


class LevelMemo:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.heading = heading(level)
        secret, miss = (1,) * level.pegs, (2,) * level.pegs
        self.labels = [f"\n{row_label(rows + 1)}" for rows in range(level.max_rows)]
        self.closings = [f"\n{closing_lines(Game(level, secret, (miss,) * rows))}" for rows in range(level.max_rows)]
        """Like `labels`, by the number of rows already played."""
        self.known = lru_cache(MOST_REMEMBERED)(lambda code: KnownCode(level, code))
        self._in_short_tail = lru_cache(MOST_REMEMBERED)(self._in_tail)
        self._in_answer = lru_cache(MOST_REMEMBERED)(self._read)

    def lone_guess(self, tail: str) -> KnownCode | None:
        """The guess, if a reply's answer is one full row and nothing more. Such a guess is legal on any row."""
        return self._in_short_tail(tail) if len(tail) <= LONGEST_REMEMBERED else self._in_tail(tail)

    def _in_tail(self, tail: str) -> KnownCode | None:
        answer = answer_in(self.level, tail)
        return self._in_answer(answer) if len(answer) <= LONGEST_REMEMBERED and answer.isprintable() else None

    def _read(self, answer: str) -> KnownCode | None:
        try:
            code = read_code(self.level, answer.removeprefix("guess "))
        except CodeBreakerError:
            return None
        return None if EMPTY in code else self.known(code)

    def __reduce__(self) -> tuple[object, tuple[Level]]:
        # A copied or pickled environment shares the memo of its own process.
        return memo_for, (self.level,)


@lru_cache(maxsize=16)
def memo_for(level: Level) -> LevelMemo:
    return LevelMemo(level)
