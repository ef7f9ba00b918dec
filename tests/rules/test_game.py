import pytest

from codebreaker import CodeBreakerError, IllegalMoveError, UnreadableError, new_game
from codebreaker.rules.view import board_text, player_view


def played(level, secret, *guesses, elapsed=0):
    game = new_game(level, secret=secret)
    for guess in guesses:
        game = game.guess(guess, elapsed=elapsed)
    return game


def test_a_guess_makes_a_new_game_and_leaves_the_old_one():
    game = new_game("classic", secret="1122")
    assert game.guess((1, 2, 1, 3)).rows == (((1, 2, 1, 3), 1, 2),)
    assert (game.rows, game.outcome, game.guesses_left) == ((), None, 10)


def test_a_game_is_won_lost_or_resigned():
    assert played("classic", "1122", *["3333"] * 9, "1122").outcome == "won"
    assert played("classic", "1122", *["3333"] * 10).outcome == "lost"
    assert played("classic", "1122").resign().outcome == "resigned"


def test_nothing_follows_the_end():
    won = played("classic", "1122", "1122")
    for move in (won.resign, lambda: won.guess("1122")):
        with pytest.raises(IllegalMoveError, match="over"):
            move()


def test_a_guess_may_repeat_colours_where_the_secret_may_not():
    assert played("arena-standard", "RGBY", "RRRR").rows[0].feedback == (1, 0)
    with pytest.raises(IllegalMoveError, match="2 red pegs"):
        new_game("arena-standard", secret="RRGB")


def test_a_ladder_row_may_have_empty_slots():
    game = played("ladder-easy", "ReYeBl", "_ Re _")
    assert (game.rows[0].feedback, game.guesses_left) == ((0, 1), 9)


@pytest.mark.parametrize(
    ("level", "secret", "before", "guess", "code"),
    [
        ("ladder-easy", "123", 0, "___", "empty_row"),
        ("ladder-easy", "123", 9, "12_", "final_row_not_full"),
        ("classic", "1234", 0, "12_4", "empty_slot"),
        ("classic", "1234", 0, (1, 2, 3, 7), "colour_not_in_level"),
        ("classic", "1234", 0, (1, 2, 3, -1), "colour_not_in_level"),
        ("ladder-easy", "123", 0, "12", "wrong_length"),
    ],
)
def test_an_illegal_guess_is_refused(level, secret, before, guess, code):
    game = played(level, secret, *["1" * len(secret)] * before)
    with pytest.raises(IllegalMoveError) as refusal:
        game.guess(guess)
    assert refusal.value.code == code


def test_python_values_that_are_not_codes_or_times_are_refused():
    for guess in (1122, None, (1.5, 1, 1, 1)):
        with pytest.raises(UnreadableError):
            new_game().guess(guess)
    with pytest.raises(CodeBreakerError, match="seconds"):
        new_game().guess("1122", elapsed=float("nan"))


@pytest.mark.parametrize(
    ("misses", "elapsed", "points"), [(0, 0, 9000), (3, 61.9, 6239), (9, 899, 1), (9, 5000, 1), (0, -5, 9000)]
)
def test_a_timed_win_earns_for_rows_and_speed(misses, elapsed, points):
    assert played("timed-easy", "ROYG", *["BBBB"] * misses, "ROYG", elapsed=elapsed).points == points


def test_a_timed_loss_earns_nothing():
    assert played("timed-easy", "ROYG", *["ROYB"] * 10).points == 0


def test_arena_points():
    assert played("arena-standard", "RGBY", "RRRR", "GGGG", "RGBY").points == 80
    assert played("arena-hard", "RGBYK", *["RRRRR"] * 5, "RGBYK").points == 140
    assert played("arena-hard", "RGBYK", "RGBWW", "WWWWW").resign().points == 12
    assert played("arena-standard", "RGBY", *["RGOP"] * 10).points == 4
    assert played("arena-standard", "RGBY").resign().points == 0
    assert played("arena-standard", "RGBY", "RGBO").points == 0


def test_classic_and_ladder_have_no_points():
    assert played("classic", "1234", "1234").points == played("ladder-easy", "123", "123").points == 0


def test_the_secret_shows_only_at_the_end():
    one, other = played("arena-standard", "RGBY", "RRRR"), played("arena-standard", "RPOG", "RRRR")
    assert (player_view(one), board_text(one), repr(one)) == (player_view(other), board_text(other), repr(other))
    assert player_view(one.resign())["secret"] == "RGBY"
    assert "The secret was R G B Y." in board_text(one.resign())


def test_the_board_text_holds_the_whole_position():
    text = board_text(played("arena-standard", "RGBY", "RBOP"), draft=(2, 3))
    for fact in ("P purple", "1 2 3 4", "Row 1: R B O P -> 1 black, 1 white", "Draft: G B", "Guesses left: 9"):
        assert fact in text
