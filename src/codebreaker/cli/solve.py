"""`codebreaker solve`"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from codebreaker.cli.options import JsonOption, LevelOption
from codebreaker.cli.output import console, print_json, print_notice
from codebreaker.cli.totals import print_totals, totals_json
from codebreaker.rules.english import counted
from codebreaker.rules.notation import write_code

_SECONDS_BETWEEN_LINES = 5


def command(
    rows: Annotated[
        list[str] | None, typer.Argument(metavar="[ROW]...", help="Start after these rows, such as 1122:0,3.")
    ] = None,
    level: LevelOption = "classic",
    strategy: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="first-consistent, minimax, most-parts, expected-size, entropy, lookahead, optimal or book.",
        ),
    ] = "entropy",
    opening: Annotated[str | None, typer.Option(metavar="CODE", help="Force the first guess.")] = None,
    width: Annotated[
        int | None, typer.Option(metavar="K", help="The guesses that lookahead tries at each position; 5 by default.")
    ] = None,
    threads: Annotated[int | None, typer.Option(metavar="N", help="One for each processor by default.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the strategy file.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Play a strategy against every secret, and count the guesses."""
    from codebreaker.solver import solve
    from codebreaker.solver.strategy_file import check_writable

    if out is not None:
        check_writable(out)
    started = time.perf_counter()
    with _progress() as progress:
        solution = solve(
            level, strategy, rows=rows or (), opening=opening, width=width, threads=threads, progress=progress
        )
    seconds = time.perf_counter() - started
    if out is not None:
        solution.save(out)

    first_guess = write_code(solution.level, solution.opening)
    if as_json:
        print_json(totals_json(solution) | {"opening": first_guess, "seconds": round(seconds, 3)})
    else:
        print(f"{solution.level.title}: opening {first_guess}, solved in {seconds:.2f} s.")
        print_totals(solution)
    rows_left = solution.level.max_rows - len(solution.rows)
    if lost := sum(secrets for guesses, secrets in solution.histogram.items() if guesses > rows_left):
        print_notice(
            f"In a real game, this strategy would run out of the level's {counted(solution.level.max_rows, 'row')} "
            f"on {counted(lost, 'secret')}."
        )


@contextmanager
def _progress() -> Iterator[Callable[[float], None]]:
    """A bar on a terminal, and elsewhere a line every few seconds. Both go to standard error."""
    terminal = console(stderr=True)
    if terminal.is_interactive:
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

        columns = ("Solving", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
        with Progress(*columns, console=terminal, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task("", total=1)
            yield lambda share: bar.update(task, completed=share)
        return

    last_line = None

    def print_line(share: float) -> None:
        nonlocal last_line
        now = time.monotonic()
        last_line = last_line or now
        if now - last_line >= _SECONDS_BETWEEN_LINES:
            last_line = now
            print_notice(f"Solving: {share:.0%} done.")

    yield print_line
