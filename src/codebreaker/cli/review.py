"""`codebreaker review`"""

from codebreaker.cli.options import JsonOption, LevelOption, RowFileOption, RowsArgument
from codebreaker.cli.output import console, print_json
from codebreaker.rules.levels import get_level


def command(
    rows: RowsArgument = None, level: LevelOption = "classic", file: RowFileOption = None, as_json: JsonOption = False
) -> None:
    """Go through a game row by row, separating skill from luck."""
    from codebreaker.cli.board import row_lines
    from codebreaker.cli.coaching import gather_rows
    from codebreaker.coach import review

    chosen = get_level(level)
    played = gather_rows(chosen, rows or (), file)
    result = review(chosen, played)
    if as_json:
        print_json(result.as_json())
        return
    for line, row in zip(row_lines(chosen, played), result.rows, strict=True):
        console().print(line)
        figures = f"codes {row.codes_before:,} -> {row.codes_after:,}, loss {row.loss:.2f}, luck {row.luck:+z.2f}"
        console().print(f"         {figures}{' (estimated)' if row.estimated else ''}", style="dim")
        console().print(f"         {row.verdict}")
    console().print(result.summary, style="bold")
