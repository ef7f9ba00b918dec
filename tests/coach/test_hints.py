import pytest
from hypothesis import given

from codebreaker import LEVELS, CodeBreakerError, Row, feedback, get_level, new_game, read_code
from codebreaker.coach import best_guess, hint
from codebreaker.coach.drafts import check_draft
from codebreaker.rules.row_notation import read_rows
from codebreaker.solver import books
from tests.coach.test_deductions import fitting
from tests.support.strategies import positions

CLASSIC = get_level("classic")


def rows_of(*texts):
    return read_rows(CLASSIC, texts)


def test_each_step_gives_away_nothing_of_the_next():
    rows = rows_of("1122:0,3")
    assert hint(CLASSIC, rows, ["count"]) == {"level": "classic", "codes_left": 16, "message": "16 codes are left."}
    assert not {"best", "codes"} & set(hint(CLASSIC, rows, ["deductions"]))
    assert len(hint(CLASSIC, rows)["codes"]) == 16
    assert "codes" not in hint(CLASSIC, rows_of("1122:0,2"))


@given(positions())
def test_the_count_and_the_worst_case_are_true(position):
    level, _, rows = position
    answer, codes = hint(level, rows, ["best"]), fitting(level, rows)
    guess = read_code(level, answer["best"])
    outcomes = [feedback(code, guess) for code in codes if code != guess]
    assert answer["codes_left"] == len(codes)
    assert answer["worst_case"] == max(map(outcomes.count, set(outcomes)), default=0) < len(codes)


@pytest.mark.parametrize("level", LEVELS.values(), ids=lambda level: level.id)
def test_on_the_books_path_the_guess_is_the_books(level):
    for seed in range(5):
        game = new_game(level, seed=seed)
        while not game.over:
            guess = best_guess(level, game.rows)
            assert guess == books.look_up(level, game.rows).guess
            game = game.guess(guess)
        assert game.outcome == "won"


@pytest.mark.parametrize("level", [*LEVELS, "4x10-max1", "6x8", "8x4-max2", "2x2"])
def test_hints_win_from_off_the_book_on_every_level(level):
    game = new_game(level, seed="coach")
    game = game.guess([2 if slot or not game.level.edition.empty_slots else 0 for slot in range(game.level.pegs)])
    while not game.over:
        game = game.guess(best_guess(game.level, game.rows))
    assert game.outcome == "won"


def test_on_the_final_row_the_guess_could_win():
    roomy, cramped = get_level("4x6"), get_level("4x6-rows3")
    rows = rows_of("1112:3,0", "1122:2,0")
    assert best_guess(roomy, rows) not in fitting(roomy, rows)
    assert best_guess(cramped, rows) in fitting(cramped, rows)


@pytest.mark.parametrize(
    ("draft", "text"),
    [
        ((1, 3, 4, 5), "This can't be the secret: row 2 would have had 1 exact, not 2."),
        ((1, 1, 3, 4), "This can't be the secret: row 2 would have had 0 misplaced, not 1."),
        ((6, 6, 6, 6), "This can't be the secret: row 1 would have had 4 exact, not 0."),
        ((1, 2, 3, 2), "This could be the secret."),
        ((6,), "This can't become the secret: no code left has these pegs in these slots."),
        ((1, 2, 0, 2), "These pegs could be right: 3 codes have them."),
    ],
)
def test_a_draft_is_checked_against_the_rows(draft, text):
    assert check_draft(CLASSIC, rows_of("6666:0,0", "1122:2,1"), draft) == ("could" in text, text)


def test_a_draft_with_too_many_copies_cannot_be_the_secret():
    assert "at most 1 of any colour" in check_draft(get_level("arena-standard"), [], (1, 1, 2, 3)).text


def test_the_coach_states_its_limits():
    with pytest.raises(CodeBreakerError, match="at most 262,144"):
        hint(get_level("7x7"), [])
    with pytest.raises(CodeBreakerError, match="at most 30"):
        hint(CLASSIC, [Row((1, 1, 1, 1), 0, 0)] * 31)
