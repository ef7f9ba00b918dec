"""`codebreaker hint`"""

from typing import Annotated, Literal

import typer

from codebreaker.cli.options import JsonOption, LevelOption, RowFileOption, RowsArgument
from codebreaker.cli.output import print_json
from codebreaker.rules.levels import get_level
from codebreaker.rules.notation import read_colours


def command(
    rows: RowsArgument = None,
    level: LevelOption = "classic",
    file: RowFileOption = None,
    step: Annotated[
        Literal["count", "deductions", "best"] | None, typer.Option(help="Give only this step of the hint.")
    ] = None,
    draft: Annotated[str | None, typer.Option(metavar="CODE", help="Say whether this could be the secret.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Say how many codes fit some rows, what can be deduced, and a best guess."""
    from codebreaker.cli.coaching import gather_rows, hint_lines
    from codebreaker.coach.hints import STEPS, hint

    chosen = get_level(level)
    pegs = None if draft is None else read_colours(chosen, draft)
    answer = hint(chosen, gather_rows(chosen, rows or (), file), [step] if step else STEPS, pegs)
    if as_json:
        print_json(answer)
    else:
        print(*hint_lines(answer), sep="\n")
