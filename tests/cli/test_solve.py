import json
import os
import signal
import subprocess

import pytest

from codebreaker.solver import STRATEGIES, advice
from tests.support.commands import CODEBREAKER, json_from, refusal_from, run_codebreaker
from tests.support.terminal import Terminal

ENDLESS = ("solve", "--level", "ladder-extreme", "--strategy", "optimal")


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    advice.warm_up()


def test_solve_reports_totals_and_writes_a_file_that_verifies(tmp_path):
    result = json_from("solve", "--strategy", "minimax", "--opening", "1122", "--out", tmp_path / "knuth.json")
    assert result.pop("seconds") > 0
    assert result.pop("opening") == "1122"
    assert result == {
        "level": "classic",
        "rows": [],
        "secrets": 1296,
        "total": 5801,
        "average": 5801 / 1296,
        "worst": 5,
        "histogram": {"1": 1, "2": 6, "3": 62, "4": 533, "5": 694},
    }
    assert json_from("verify", tmp_path / "knuth.json") == result


def test_the_opening_is_shown_in_labels_and_saved_in_digits(tmp_path):
    path = tmp_path / "strategy.json"
    result = json_from("solve", "--level", "arena-standard", "RGBY:1,1", "--opening", "r r g p", "--out", path)
    content = json.loads(path.read_text())
    assert (result["rows"], result["opening"]) == (["RGBY:1,1"], "RRGP")
    assert (content["rows"], content["tree"]["guess"]) == (["1234:1,1"], "1126")


@pytest.mark.parametrize(("encoding", "block"), [("utf-8", "█"), ("ascii", "#")])
def test_the_report_has_totals_and_a_bar_chart(encoding, block):
    shown = run_codebreaker("solve", "--strategy", "book", env={"PYTHONIOENCODING": encoding}).stdout
    assert "Total 5,625 guesses for 1,296 secrets; average 4.3403; worst case 6." in shown
    assert f"4        630  {block * 40}\n" in shown


def test_a_strategy_that_needs_more_rows_than_the_level_has_is_pointed_out():
    done = run_codebreaker("solve", "--level", "4x6-rows5", "--strategy", "book")
    assert done.returncode == 0
    assert "run out of the level's 5 rows on 7 secrets" in done.stderr


def test_the_help_names_every_strategy():
    shown = "".join(run_codebreaker("solve", "--help").stdout.split())
    assert [strategy for strategy in STRATEGIES if strategy not in shown] == []


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--level", "8x10"], "at most 2,097,152"),
        (["--strategy", "knuth"], 'no strategy "knuth"'),
        (["--threads", "0"], "from 1 to"),
        (["1122:0,0", "11:2"], "Row 2"),
        ([*ENDLESS[1:], "--out", "no/such/folder/strategy.json"], "folder does not exist"),
        ([*ENDLESS[1:], "--out", "."], "is a folder"),
    ],
)
def test_bad_input_is_refused_before_any_search(arguments, expected):
    assert expected in refusal_from("solve", *arguments)


def test_a_terminal_shows_a_progress_bar_and_ctrl_c_stops_the_search():
    with Terminal(*ENDLESS) as terminal:
        terminal.expect("0:00:03")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.exit_status() == 130
        assert "Solving" in terminal.seen


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process.")
def test_a_pipe_gets_lines_of_progress_and_ctrl_c_leaves_the_old_file_alone(tmp_path):
    path = tmp_path / "strategy.json"
    path.write_text("earlier work")
    command = [*CODEBREAKER, *ENDLESS, "--threads", "1", "--json", "--out", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr.readline() == "Solving: 0% done.\n"
            process.send_signal(signal.SIGINT)
            output, notices = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, output, path.read_text()) == (130, "", "earlier work")
    assert "Traceback" not in notices
