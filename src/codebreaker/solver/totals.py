"""How well a strategy does."""

from collections.abc import Mapping
from dataclasses import dataclass

from codebreaker.rules.feedback import Row
from codebreaker.rules.levels import Level


@dataclass(frozen=True)
class Totals:
    """The guesses that a strategy takes for the secrets that fit `rows`, counted from after those rows."""

    level: Level
    rows: tuple[Row, ...]
    histogram: Mapping[int, int]
    """For each number of guesses from 1 to the worst case, the secrets that take so many."""

    @property
    def secrets(self) -> int:
        return sum(self.histogram.values())

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in self.histogram.items())

    @property
    def average(self) -> float:
        return self.total / self.secrets

    @property
    def worst(self) -> int:
        return max(self.histogram)
