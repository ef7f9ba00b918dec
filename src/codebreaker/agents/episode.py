"""One game played through a model's replies. The text environment, the Inspect task and `eval` all run on it."""

from functools import lru_cache
from typing import Literal

from codebreaker.agents.memo import KnownCode, memo_for
from codebreaker.agents.replies import answer_in, tail_of
from codebreaker.rules.commands import run_commands
from codebreaker.rules.english import counted
from codebreaker.rules.errors import CodeBreakerError, IllegalMoveError, quoted
from codebreaker.rules.feedback import Code, Row
from codebreaker.rules.game import Game, check_in_play
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import example_code
from codebreaker.rules.points import final_points
from codebreaker.rules.summary import rules_text
from codebreaker.rules.view import closing_lines

MAX_IDLE_STEPS = 10
"""Enough to build the longest row a peg at a time."""

Ending = Literal["won", "out_of_rows", "unreadable", "illegal", "stalled", "resigned", "player_error", "cut_short"]

_ENDINGS: dict[str | None, Ending] = {"won": "won", "lost": "out_of_rows", "resigned": "resigned"}


class Episode:
    def __init__(self, level: Level, secret: Code, max_idle_steps: int = MAX_IDLE_STEPS) -> None:
        self._memo = memo = memo_for(level)
        self._secret = memo.known(secret)
        self._board = memo.heading
        self._resigned = False
        self._idle: list[Ending] = []
        self._max_idle_steps = max_idle_steps
        self.level = level
        self.rows: list[Row] = []
        self.draft: Code = ()
        self.observation = _opening(level, max_idle_steps)
        self.refusal: CodeBreakerError | None = None
        """Why the latest reply was refused, if it was."""
        self.note: str | None = None
        """Why a reply was last refused, however long ago."""
        self.ending: Ending | None = None
        self.truncated = False
        self.unreadable = 0
        self.illegal = 0

    @property
    def game(self) -> Game:
        return Game(self.level, self._secret.code, tuple([row.guess for row in self.rows]), 0, self._resigned)

    @property
    def points(self) -> int:
        """What the game earns if it stops here. Models are not timed."""
        return final_points(self.level, self.rows, 0)

    def step(self, reply: str) -> None:
        if self.ending:
            check_in_play(self.game)
        self.refusal = None
        tail = tail_of(reply)
        try:
            if guess := self._memo.lone_guess(tail):
                self.draft = ()
                if self._add_row(guess).exact < self.level.pegs and len(self.rows) < self.level.max_rows:
                    self.observation = self._board + self._memo.closings[len(self.rows)]
                    return
            elif not self._run(answer_in(self.level, tail)):
                self._idle.append("stalled")
        except CodeBreakerError as error:
            self._count(error)
        self._settle()

    def _add_row(self, guess: KnownCode) -> Row:
        row, text = guess.against(self._secret)
        self._board = f"{self._board}{self._memo.labels[len(self.rows)]}{text}"
        self.rows.append(row)
        self._idle.clear()
        return row

    def _run(self, commands: str) -> bool:
        """Whether the game moved on."""
        before = self.game
        game, self.draft, _ = run_commands(before, self.draft, commands)
        for guess in game.guesses[len(before.guesses) :]:
            self._add_row(self._memo.known(guess))
        self._resigned = game.resigned
        return game is not before

    def _count(self, refusal: CodeBreakerError) -> None:
        self.refusal, self.note = refusal, refusal.message
        if isinstance(refusal, IllegalMoveError):
            self.illegal += 1
            self._idle.append("illegal")
        else:
            self.unreadable += 1
            self._idle.append("unreadable")

    def _settle(self) -> None:
        notice = (
            f"\n\nThat reply cost no row. {self.refusal.message} {how_to_answer(self.level)}" if self.refusal else ""
        )
        if len(self._idle) >= self._max_idle_steps:
            commonest = max(reversed(self._idle), key=self._idle.count)
            self.ending, self._resigned, self.truncated = commonest, True, True
            notice = f"\n\nThe game ended because {_idle_limit(self._max_idle_steps)} played no row."
        game = self.game
        self.ending = self.ending or _ENDINGS.get(game.outcome)
        self.observation = f"{self._board}\n{closing_lines(game, self.draft)}{notice}"


def check_idle_limit(max_idle_steps: object) -> None:
    if not isinstance(max_idle_steps, int) or max_idle_steps < 1:
        raise CodeBreakerError(
            "bad_idle_limit", f"max_idle_steps must be a whole number, 1 or more, not {quoted(max_idle_steps)}."
        )


@lru_cache(maxsize=64)
def instructions(level: Level, max_idle_steps: int = MAX_IDLE_STEPS) -> str:
    return (
        f"You are playing Code Breaker. {rules_text(level)}\n"
        f"Think first if you like; only your last answer counts. {how_to_answer(level)} "
        f"The game is lost if {_idle_limit(max_idle_steps)} played no row."
    )


@lru_cache(maxsize=64)
def _opening(level: Level, max_idle_steps: int) -> str:
    # It ends by asking, because small models given a board and no question carry on writing the board.
    memo = memo_for(level)
    return f"{instructions(level, max_idle_steps)}\n\n{memo.heading}{memo.closings[0]}\n\n{how_to_answer(level)}"


def how_to_answer(level: Level) -> str:
    return f'End your reply with your guess on a line of its own, like "guess {example_code(level)}".'


def _idle_limit(max_idle_steps: int) -> str:
    return f"{counted(max_idle_steps, 'reply', 'replies')} running"
