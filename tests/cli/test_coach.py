"""`hint`, `review` and `assist`, and the coach inside `play`."""

import pytest

from codebreaker import new_game
from codebreaker.coach import best_guess
from tests.support.commands import json_from, refusal_from, run_codebreaker


def test_hint_gives_the_count_the_deductions_and_a_guess():
    lines = run_codebreaker("hint", "1122:0,0", "--draft", "3451").stdout.splitlines()
    assert lines[:2] == ["256 codes are left.", "  Row 1 rules out red and orange."]
    assert lines[2].startswith("Best guess: ")
    assert lines[3] == "This can't be the secret: row 1 would have had 1 misplaced, not 0."


def test_hint_writes_codes_in_the_levels_labels():
    answer = json_from("hint", "--level", "ladder-easy", "ReYe_ -> bb", "__Bl:0")
    assert (answer["codes_left"], answer["codes"]) == (2, ["ReYeOr", "ReYePu"])
    assert answer["best"] in answer["codes"]


def test_hint_lists_repairs_when_no_code_fits():
    answer = json_from("hint", "1111:0,2")
    assert answer["codes_left"] == 0
    assert {"row": 1, "exact": 2, "misplaced": 0}.items() <= answer["repairs"][0].items()


def test_review_reads_a_spreadsheets_file_and_names_its_header(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text("Guess\tExact\tMisplaced\r\n1122\t0\t4\r\n", encoding="utf-16", newline="")
    done = run_codebreaker("review", "--file", file, "2211:4,0")
    assert done.stderr.startswith("Line 1 ")
    assert "codes 1,296 -> 1, loss 0.06, luck +2.40" in done.stdout
    assert "Won in 2 guesses" in done.stdout
    assert [row["codes_after"] for row in json_from("review", "--file", file)["rows"]] == [1]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["hint", "1122:0,3", "112:1,1"], 'Row 2 ("112:1,1"): Guess has 3 pegs'),
        (["hint", "--file", "no-such-file"], "No such file"),
        (["hint", "--level", "8x10"], "the coach takes at most"),
        (["hint", "--step", "all"], "--step"),
        (["review", "1234:3,1"], "row 1 cannot happen"),
        (["assist", "--level", "8x10"], "the coach takes at most"),
    ],
)
def test_bad_input_gets_one_sentence(args, cause):
    assert cause in refusal_from(*args)


def test_assist_guesses_a_secret_that_the_person_holds():
    game = new_game("classic", secret="6352")
    while not game.over:
        game = game.guess(best_guess(game.level, game.rows))
    typed = "".join(f"{row.exact} black {row.misplaced} white\n" for row in game.rows)
    assert run_codebreaker("assist", input=typed).stdout.endswith("Solved: the secret is 6352.\n")


def test_assist_offers_a_repair_and_any_row_can_be_corrected():
    typed = "1111:1,0\nguess 3456\n1,1\n1122 0 0\n2,0\nfix 9 0\nfix 1 0\nfix 2 3455\n6666:0\nundo\nremove 1\nwhy\n"
    done = run_codebreaker("assist", input=typed)
    assert "rows 1 and 3 cannot both be right" in done.stdout
    assert "To take the first, type: fix " in done.stdout
    assert "Row 2 rules out red and orange." in done.stdout
    assert [line[:20] for line in done.stderr.splitlines()] == ["No guess is on offer", "Follow fix with the "]
    assert json_from("assist", input=typed)["rows"] == [
        {"guess": "3455", "exact": 1, "misplaced": 1},
        {"guess": "1122", "exact": 0, "misplaced": 0},
    ]


def test_assist_names_an_entry_that_could_be_a_guess_or_feedback():
    assert "write 4,0 or guess BBBB" in run_codebreaker("assist", "--level", "timed-easy", input="bbbb").stderr


def test_hints_in_a_terminal_game_come_one_step_at_a_time():
    def screen(typed):
        return run_codebreaker("play", "--secret", "3456", input=f"1122\n{typed}").stdout

    assert ("256 codes are left." in screen("hint"), "rules out" in screen("hint")) == (True, False)
    assert "Best guess" in screen("hint\nhint\nhint\ncheck 1345").split("Row 1 rules out red and orange.")[1]
    assert "row 1 would have had 1 exact, not 0" in screen("add 1345\ncheck")
