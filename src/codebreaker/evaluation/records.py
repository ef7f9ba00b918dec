"""What an evaluation keeps. These classes are also the log's format, so a field once released stays."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from codebreaker.agents.episode import Ending

_Count = Annotated[int, Field(ge=0, le=10**9)]
_Guesses = Annotated[float, Field(ge=-1000, le=1000)]


@dataclass(frozen=True, slots=True)
class Setup:
    level: str
    player: str
    seed: str


@dataclass(frozen=True, slots=True)
class GradedRow:
    """A row with the coach's judgement of it. Codes are written with the level's labels."""

    guess: str
    exact: _Count
    misplaced: _Count
    codes_before: _Count
    codes_after: _Count
    best: str
    loss: _Guesses
    estimated: bool
    verdict: str
    contradiction: str | None


@dataclass(frozen=True, slots=True)
class GradedGame:
    number: _Count
    """Its place in the suite, from 1. The epochs of an Inspect sample share one."""
    secret: str
    ending: Ending
    points: _Count
    par: _Guesses
    loss: _Guesses
    unreadable: _Count
    illegal: _Count
    note: str | None
    """The error, limit or last refusal that stopped the game, if one did."""
    rows: tuple[GradedRow, ...]

    @property
    def won(self) -> bool:
        return self.ending == "won"


@dataclass(frozen=True)
class Run:
    setup: Setup
    games: tuple[GradedGame, ...]
