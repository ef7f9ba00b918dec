"""`codebreaker verify`"""

from pathlib import Path
from typing import Annotated

import typer

from codebreaker.cli.options import JsonOption
from codebreaker.cli.output import print_json
from codebreaker.cli.totals import print_totals, totals_json


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A strategy file, from `solve --out` or any program.")],
    as_json: JsonOption = False,
) -> None:
    """Replay every secret through a strategy file."""
    from codebreaker.solver import verify

    verdict = verify(file)
    if as_json:
        print_json(totals_json(verdict))
    else:
        print(f"{verdict.level.title}: the strategy finds every secret.")
        print_totals(verdict)
