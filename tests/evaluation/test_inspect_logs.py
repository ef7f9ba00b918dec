import asyncio
import itertools
from dataclasses import replace
from pathlib import Path

import pytest
from inspect_ai.log import write_eval_log

from codebreaker import CodeBreakerError
from codebreaker.evaluation.records import Setup
from codebreaker.evaluation.runs import play_run, read_run
from tests.agents.models import first_fit, run_task
from tests.evaluation.runs import quietly


def read(log):
    return read_run(Path(log.location), quietly)


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_a_player_scores_the_same_through_inspect_as_through_eval(tmp_path, log_format):
    through_inspect = read(run_task(tmp_path, first_fit, {"games": 3}, log_format=log_format))
    direct = play_run(Setup("ladder-easy", "tests.agents.models:first_fit", "0"), 3, tmp_path / "run.jsonl", quietly)
    assert through_inspect == replace(direct, setup=Setup("ladder-easy", "mockllm/model", "0"))


def test_a_sample_that_failed_is_a_player_error_with_its_rows_kept(tmp_path):
    def fails_on_row_two(observation):
        if "Row 1" in observation:
            raise RuntimeError("Out of credit")
        return "111"

    games = read(run_task(tmp_path, fails_on_row_two, {"games": 1}, fail_on_error=False, epochs=2)).games
    assert [(game.number, game.ending, len(game.rows)) for game in games] == [(1, "player_error", 1)] * 2
    assert "Out of credit" in games[0].note


def test_games_in_play_when_a_run_stops_are_left_out(tmp_path):
    calls = itertools.count()

    async def one_fails_while_the_other_thinks(observation):
        if next(calls) == 0:
            await asyncio.Event().wait()
        raise RuntimeError("Out of credit")

    log = run_task(tmp_path, one_fails_while_the_other_thinks, {"games": 2})
    assert len(log.samples) == 2
    assert [game.ending for game in read(log).games] == ["player_error"]


def test_other_logs_are_refused(tmp_path):
    log = run_task(tmp_path, first_fit, {"games": 1})
    for metadata, words in [({"codebreaker": {"format": 2}}, "newer format"), (None, "neither")]:
        log.eval.metadata = metadata
        write_eval_log(log)
        with pytest.raises(CodeBreakerError, match=words):
            read(log)
    Path(log.location).write_bytes(b"PK not a zip")
    with pytest.raises(CodeBreakerError, match="neither"):
        read(log)
