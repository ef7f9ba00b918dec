"""`codebreaker eval`: a player's scores over a seeded suite of games."""

import tempfile
import time
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from codebreaker.agents.suite import DEFAULT_GAMES, DEFAULT_SEED
from codebreaker.cli.options import JsonOption, LevelOption
from codebreaker.cli.output import console, print_json, print_notice, printable
from codebreaker.rules.english import counted
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.levels import get_level

if TYPE_CHECKING:
    from codebreaker.evaluation.records import Run, Setup
    from codebreaker.evaluation.wording import Figure

_Item = TypeVar("_Item")


def command(
    player: Annotated[
        str | None, typer.Option("--player", metavar="PLAYER", help="random, consistent, best, or module:function.")
    ] = None,
    level: LevelOption = "classic",
    games: Annotated[
        str, typer.Option("--games", metavar="N|all", help="How many games; all plays every secret once.")
    ] = str(DEFAULT_GAMES),
    seed: Annotated[str, typer.Option("--seed", metavar="TEXT", help="Chooses the suite.")] = DEFAULT_SEED,
    log: Annotated[
        Path | None, typer.Option("--log", metavar="FILE", help="Keep each game here, and carry on from those it has.")
    ] = None,
    read: Annotated[
        Path | None, typer.Option("--read", metavar="FILE", help="Score this log, or Inspect log, without playing.")
    ] = None,
    compare: Annotated[
        Path | None, typer.Option("--compare", metavar="FILE", help="Compare with the run in this log.")
    ] = None,
    report: Annotated[Path | None, typer.Option("--report", metavar="FILE", help="Write an HTML report.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Score a player over a seeded suite of games, with intervals, and with luck taken out."""
    if (player is None) == (read is None) or (read and log):
        raise CodeBreakerError(
            "no_player", "Give either --player (and perhaps --log) to play, or --read to score a log."
        )
    from codebreaker.evaluation.records import Setup
    from codebreaker.evaluation.report import report_html
    from codebreaker.evaluation.runs import read_run

    try:
        if report:
            _check_report_path(report, [path for path in (log, read, compare) if path])
        other = read_run(compare, _progress) if compare else None
        if read:
            run = read_run(read, _progress)
        else:
            run = _play(Setup(get_level(level).id, str(player).strip(), seed), games, log, other)
        if report:
            report.write_text(report_html(run, other), encoding="utf-8", errors="replace")
    except OSError as error:
        raise CodeBreakerError(
            "file_failed", f"Could not use {error.filename or 'a file'}: {error.strerror}."
        ) from None
    _print_results(run, other, as_json)


def _check_report_path(report: Path, logs: list[Path]) -> None:
    """Before the games are played, which may take hours and cost money."""
    if report.resolve() in [path.resolve() for path in logs]:
        raise CodeBreakerError("bad_report", f"The report would replace the log {report}; give it another name.")
    existed = report.exists()
    report.open("a").close()
    if not existed:
        report.unlink()


def _play(setup: "Setup", games: str, log: Path | None, other: "Run | None") -> "Run":
    from codebreaker.evaluation.runs import play_run

    path = log or Path(tempfile.gettempdir()) / f"codebreaker-eval-{uuid.uuid4().hex}.jsonl"
    try:
        run = play_run(setup, games, path, _progress, other)
    except KeyboardInterrupt:
        print_notice(f"Stopped. To carry on, run the same command with --log {path}")
        raise
    if log is None:
        path.unlink()
    return run


def _progress(work: Sequence[_Item], done: int) -> Iterator[_Item]:
    """A bar on a terminal. Elsewhere, a line now and then."""
    from rich.progress import MofNCompleteColumn, Progress

    total = done + len(work)
    if done:
        print_notice(f"The log already holds {done:,} of {counted(total, 'game')}.")
    on_terminal, last_line = console(stderr=True).is_terminal, time.monotonic()
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console(stderr=True), transient=True, disable=not on_terminal) as bar:
        task = bar.add_task("Games", total=total, completed=done)
        for number, item in enumerate(work, done + 1):
            yield item
            bar.advance(task)
            if not on_terminal and time.monotonic() - last_line > 5:
                print_notice(f"{number:,} of {counted(total, 'game')}.")
                last_line = time.monotonic()


def _print_results(run: "Run", other: "Run | None", as_json: bool) -> None:
    from codebreaker.evaluation import wording
    from codebreaker.evaluation.scores import compare, score, to_json

    scores, comparison = score(run), compare(run, other) if other else None
    if failed := next((game for game in run.games if game.ending == "player_error"), None):
        print_notice(f"The player first failed in game {failed.number}. {failed.note}")
    if as_json:
        print_json(to_json(scores) | {"comparison": to_json(comparison)})
        return
    print(printable(f"{scores.player} on {get_level(scores.level).title}, seed {scores.seed}"))
    _print_figures(counted(scores.games, "game"), wording.figures(scores))
    if failures := wording.failure_figures(scores):
        _print_figures("Games not won", failures)
    for remark in wording.remarks(scores):
        print(remark)
    if comparison:
        _print_figures(printable(f"Against {comparison.other.player}"), wording.figures(comparison))
        print(wording.conclusion(comparison))


def _print_figures(heading: str, figures: "list[Figure]") -> None:
    print(f"\n{heading:<42}  95% interval")
    for figure in figures:
        print(f"  {figure.name:<31}{figure.value:>9}  {figure.interval}")
