"""Scores in words and figures, for the terminal and the report alike."""

from typing import NamedTuple

from codebreaker.evaluation.scores import Comparison, Scores
from codebreaker.rules.english import counted
from codebreaker.rules.estimates import Estimate

CAUSES = {
    "out_of_rows": "Out of rows",
    "unreadable": "Unreadable replies",
    "illegal": "Illegal moves",
    "stalled": "Never submitted a row",
    "resigned": "Resigned",
    "player_error": "Player error",
    "cut_short": "Cut short by a limit",
}

_MEASURES = {
    "average_loss": ("Loss per game", ".3f"),
    "win_rate": ("Win rate", ".1%"),
    "average_guesses": ("Guesses in won games", ".3f"),
    "average_points": ("Points per game", ",.1f"),
    "contradiction_rate": ("Contradicting guesses", ".1%"),
}


class Figure(NamedTuple):
    field: str
    name: str
    estimate: Estimate
    style: str

    @property
    def value(self) -> str:
        return format(self.estimate.value, self.style)

    @property
    def interval(self) -> str:
        return f"{self.estimate.low:{self.style}} to {self.estimate.high:{self.style}}"


def figures(scores: Scores | Comparison) -> list[Figure]:
    sign = "+z" if isinstance(scores, Comparison) else "z"
    return [
        Figure(field, name, estimate, sign + style)
        for field, (name, style) in _MEASURES.items()
        if (estimate := getattr(scores, field, None))
    ]


def failure_figures(scores: Scores) -> list[Figure]:
    return [
        Figure(cause, f"{name} ({failure.games:,})", failure.share, ".1%")
        for cause, name in CAUSES.items()
        if (failure := scores.failures[cause]).games
    ]


def remarks(scores: Scores) -> list[str]:
    said = []
    unreadable, illegal = scores.refused_replies["unreadable"], scores.refused_replies["illegal"]
    if unreadable or illegal:
        said.append(f"Replies refused, at no cost in rows: {unreadable:,} unreadable and {illegal:,} illegal.")
    if scores.estimated_rows:
        said.append(f"The coach estimated the loss of {counted(scores.estimated_rows, 'row')}, in place of searching.")
    return said


def conclusion(comparison: Comparison) -> str:
    loss, secrets = comparison.average_loss, counted(comparison.secrets, "shared secret")
    if loss and loss.low > 0:
        return f"On {secrets}, this run played worse: it lost {loss.value:.3f} more guesses per game."
    if loss and loss.high < 0:
        return f"On {secrets}, this run played better: it lost {-loss.value:.3f} fewer guesses per game."
    return f"On {secrets}, loss does not tell the two runs apart."
