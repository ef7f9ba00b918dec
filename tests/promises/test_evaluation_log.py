"""Evaluation logs of format 1 keep opening, and suites keep their secrets."""

import shutil
from pathlib import Path

from codebreaker import get_level, write_code
from codebreaker.agents.suite import suite_secrets
from codebreaker.evaluation.report import report_html
from codebreaker.evaluation.runs import play_run, read_run
from codebreaker.evaluation.scores import score
from tests.evaluation.runs import quietly

SAMPLES = Path(__file__).parent / "samples"


def test_a_log_is_scored_and_reported():
    run = read_run(SAMPLES / "evaluation-1.jsonl", quietly)
    assert [(game.secret, game.points) for game in run.games] == [("OGPB", 80), ("GBPY", 70), ("YOPR", 70)]
    assert round(score(run).average_loss.value, 4) == 0.0531
    assert "consistent on Arena" in report_html(run)


def test_a_log_is_carried_on(tmp_path):
    log = Path(shutil.copy(SAMPLES / "evaluation-1.jsonl", tmp_path))
    before = read_run(log, quietly)
    play_run(before.setup, 4, log, quietly)
    *kept, added = read_run(log, quietly).games
    assert (tuple(kept), added.number) == (before.games, 4)


def test_the_default_suite_still_has_the_logs_secrets():
    level = get_level("arena-standard")
    assert [write_code(level, secret) for secret in suite_secrets(level, 3, "0")] == ["OGPB", "GBPY", "YOPR"]


def test_an_inspect_log_is_read():
    """The sample is without its prompts, messages and events, which are never read."""
    run = read_run(SAMPLES / "inspect-1.json", quietly)
    assert (run.setup.level, run.setup.player) == ("ladder-easy", "mockllm/model")
    assert [game.ending for game in run.games] == ["won", "won"]
