"""The coach and puzzles as a program uses them."""

import pickle

import pytest

from codebreaker import CodeBreakerError, Row, all_secrets, get_level, new_game, write_code
from codebreaker.coach import codes_left, hint, partition, review
from codebreaker.puzzles import make_puzzles
from codebreaker.solver import solve, verify
from tests.support.in_process import json_from

ROWS = ["1122:0,0", "3345:2,1"]
GAME = new_game(secret="3456").guess("1122").guess("3355")


@pytest.mark.parametrize(
    "rows",
    [
        iter(ROWS),
        "\n1122 0,0\r\n3345 bbw\n\n",
        [Row((1, 1, 2, 2), 0, 0), ("3345", 2, 1)],
        [{"guess": "1122", "exact": 0, "misplaced": 0}, [[3, 3, 4, 5], 2, 1]],
    ],
)
def test_rows_may_be_given_in_any_form(rows):
    feedback = get_level("classic").feedback
    fitting = [
        code
        for code in all_secrets("classic")
        if (feedback(code, (1, 1, 2, 2)), feedback(code, (3, 3, 4, 5))) == ((0, 0), (2, 1))
    ]
    assert codes_left("classic", rows) == fitting


def test_a_game_stands_for_its_level_and_rows():
    for ask in (codes_left, hint, review):
        assert ask(GAME) == ask("classic", GAME.rows) == pickle.loads(pickle.dumps(ask(GAME)))


def test_the_commands_give_the_same_answers():
    found, printed = hint("classic", ROWS), json_from("hint", *ROWS)
    assert found.as_json() == printed
    assert [step.text for step in found.steps] == [step["text"] for step in printed["steps"]]
    assert (found.codes_left, write_code("classic", found.best), found.why) == (20, printed["best"], printed["why"])
    assert review("classic", ROWS).as_json() == json_from("review", *ROWS)


def test_rows_that_no_code_fits_get_a_hint_that_says_why():
    found = hint("classic", ["1111:0,0", "1122:3,0"])
    assert (found.codes_left, found.steps, found.best, codes_left("classic", found.rows)) == (0, (), None, [])
    for shown in (str(found), found._repr_html_()):
        assert "would mend it" in shown


@pytest.mark.parametrize("level", ["classic", "3x4-exact"])
def test_a_partition_has_every_code_under_the_feedback_that_it_would_give(level):
    level, codes = get_level(level), list(all_secrets(level))
    parts = partition(level, codes[7])
    assert sorted(code for part in parts.values() for code in part) == codes
    assert all(level.feedback(code, codes[7]) == counts for counts, part in parts.items() for code in part)
    assert partition(level, codes[7], [write_code(level, codes[7])]) == {level.feedback(*[codes[7]] * 2): [codes[7]]}
    assert partition(level, codes[7], []) == {}


def test_a_puzzle_stands_for_its_level_and_rows():
    (puzzle,) = make_puzzles("digits-lock", grade=1, seed="a")
    assert codes_left(puzzle) == [puzzle.secret]
    assert (hint(puzzle).best, hint(puzzle).steps) == (puzzle.secret, puzzle.steps)


@pytest.mark.parametrize(
    ("misuse", "code"),
    [
        (lambda: hint(ROWS), "unknown_level"),
        (lambda: hint(GAME, ROWS), "game_and_rows"),
        (lambda: hint(review(GAME)), "unreadable_row"),
        (lambda: hint("classic", [("1122", 3, 3)]), "feedback_too_large"),
        (lambda: review("classic", 5), "unreadable_row"),
        (lambda: codes_left("8x10"), "level_too_large"),
        (lambda: partition("classic", "112"), "wrong_length"),
        (lambda: partition("classic", "1122", [(1, 2, 3, 300)]), "no_code"),
        (lambda: partition("classic", "1122", [(1, 2, 3)]), "no_code"),
        (lambda: make_puzzles("classic", count="3"), "bad_count"),
    ],
)
def test_misuse_is_refused(misuse, code):
    with pytest.raises(CodeBreakerError) as refusal:
        misuse()
    assert refusal.value.code == code


@pytest.mark.parametrize("row", ["508:2", ("508", 2), ("508", 2, None), {"guess": "508", "exact": 2}])
def test_a_row_needs_no_misplaced_count_only_where_the_level_gives_none(row):
    assert len(codes_left("3x10-exact", [row])) == 3 * 9
    with pytest.raises(CodeBreakerError):
        codes_left("3x10", [row])


def test_a_game_or_a_puzzle_is_shown_without_its_secret():
    (puzzle,) = make_puzzles("classic", grade=1, seed="a")
    for value in (GAME, puzzle):
        assert write_code("classic", value.secret, " ") not in str(value)
        assert value._repr_html_().count("border-radius") == 4 * len(value.rows)
    assert "Row 2: 3 3 5 5  2 exact, 0 misplaced" in str(GAME)
    assert "The secret was 3 4 5 6" in str(GAME.resign())


def test_reviews_and_totals_are_printed_in_words():
    assert review(GAME).summary in str(review(GAME))
    book = solve("ladder-easy", "book")
    assert "Total 196 guesses for 60 secrets" in str(verify(book.to_json()))
    assert f"opens with {write_code('ladder-easy', book.opening)}" in str(book)


def test_a_hint_before_any_row_speaks_of_no_rows():
    count, advice = str(hint("classic", [])).splitlines()
    assert (count, advice[:11]) == ("1,296 codes are possible.", "Best guess:")
