"""The four editions, as data. Code reads these fields and never asks which edition it is in."""

from dataclasses import dataclass
from typing import Literal, NamedTuple


class Colour(NamedTuple):
    name: str
    label: str


@dataclass(frozen=True, eq=False)
class Edition:
    id: str
    name: str
    palette: tuple[Colour, ...]
    feedback_style: Literal["counts", "black-white", "solid-hollow"]
    feedback_words: tuple[str, str]
    """What the edition calls exact and misplaced, when it writes them out."""
    filling: Literal["slot-first", "left-to-right"]
    check_label: str = "Check"
    remove_label: str = "⌫"
    empty_slots: bool = False
    clock: bool = False
    points: Literal["speed", "rows"] | None = None
    ranking: Literal["best_win", "mean_points"] | None = None

    def __reduce__(self) -> str:
        # Editions compare by identity, so a copy, or one sent to another process, must be the same constant.
        return self.id.upper()


def _palette(names: str, labels: str) -> tuple[Colour, ...]:
    return tuple(Colour(name, label) for name, label in zip(names.split(), labels.split(), strict=True))


CLASSIC = Edition(
    id="classic",
    name="Classic",
    palette=_palette("red orange yellow green blue purple cyan magenta white black", "1 2 3 4 5 6 7 8 9 0"),
    feedback_style="counts",
    feedback_words=("exact", "misplaced"),
    filling="slot-first",
    check_label="Check guess",
)
LADDER = Edition(
    id="ladder",
    name="Ladder",
    palette=_palette("red yellow blue orange purple green brown", "Re Ye Bl Or Pu Gr Br"),
    feedback_style="black-white",
    feedback_words=("correctly placed", "misplaced"),
    filling="slot-first",
    empty_slots=True,
)
TIMED = Edition(
    id="timed",
    name="Timed",
    palette=_palette("red orange yellow green blue purple cyan magenta", "R O Y G B P C M"),
    feedback_style="solid-hollow",
    feedback_words=("exact", "misplaced"),
    filling="left-to-right",
    clock=True,
    points="speed",
    ranking="best_win",
)
ARENA = Edition(
    id="arena",
    name="Arena",
    palette=_palette("red green blue yellow orange purple white black", "R G B Y O P W K"),
    feedback_style="black-white",
    feedback_words=("black", "white"),
    filling="left-to-right",
    check_label="Submit",
    remove_label="Undo",
    points="rows",
    ranking="mean_points",
)

EDITIONS = (CLASSIC, LADDER, TIMED, ARENA)
