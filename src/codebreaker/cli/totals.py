"""A strategy's totals, as `solve` and `verify` show them."""

import sys
from math import ceil
from typing import TYPE_CHECKING

from codebreaker.rules.english import counted
from codebreaker.rules.row_notation import write_row

if TYPE_CHECKING:
    from codebreaker.solver.totals import Totals

_LONGEST_BAR = 40


def totals_json(totals: "Totals") -> dict[str, object]:
    return {
        "level": totals.level.id,
        "rows": [write_row(totals.level, row) for row in totals.rows],
        "secrets": totals.secrets,
        "total": totals.total,
        "average": totals.average,
        "worst": totals.worst,
        "histogram": {str(guesses): secrets for guesses, secrets in totals.histogram.items()},
    }


def print_totals(totals: "Totals") -> None:
    if totals.rows:
        print(f"Counting from after {' '.join(write_row(totals.level, row) for row in totals.rows)}.")
    print(
        f"Total {counted(totals.total, 'guess', 'guesses')} for {counted(totals.secrets, 'secret')}; "
        f"average {totals.average:.4f}; worst case {totals.worst}."
    )
    print("\nGuesses    Secrets")
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    most = max(totals.histogram.values())
    for guesses, secrets in totals.histogram.items():
        print(f"{guesses:>7}  {secrets:>9,}  {block * ceil(_LONGEST_BAR * secrets / most)}".rstrip())
