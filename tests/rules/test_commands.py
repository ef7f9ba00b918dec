import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker import CodeBreakerError, new_game
from codebreaker.rules.commands import run_commands

GAME = new_game("arena-standard", secret="RGBY")


@pytest.mark.parametrize(
    ("text", "guesses", "draft"),
    [
        ("guess RGOP", [(1, 2, 5, 6)], ()),
        ("add R; RGOP", [(1, 2, 5, 6)], ()),
        ("GUESS: [red, green, orange, purple].", [(1, 2, 5, 6)], ()),
        ("add red green\r\nadd B", [], (1, 2, 3)),
        ("add RG; undo", [], (1,)),
        ("add RG; clear; undo; clear", [], ()),
        ("add RG;; add OP; Submit; add Y", [(1, 2, 5, 6)], (4,)),
    ],
)
def test_commands_play_rows_and_edit_the_draft(text, guesses, draft):
    turn = run_commands(GAME, (), text)
    assert (list(turn.game.guesses), turn.draft, turn.skipped) == (guesses, draft, 0)


def test_undo_never_takes_back_a_row():
    assert len(run_commands(GAME, (), "RGOP; undo").game.rows) == 1


def test_a_ladder_draft_is_submitted_with_its_empty_slots():
    game = new_game("ladder-easy", secret="123")
    assert run_commands(game, (), "add _ Re; submit").game.guesses == ((0, 1, 0),)


@pytest.mark.parametrize(("text", "outcome"), [("RGBY; RRRR; resign", "won"), ("resign; RGBY; undo", "resigned")])
def test_commands_after_the_end_are_skipped_and_counted(text, outcome):
    turn = run_commands(GAME, (1,), text)
    assert (turn.game.outcome, turn.draft, turn.skipped) == (outcome, (), 2)


@pytest.mark.parametrize(
    ("text", "code", "says"),
    [
        ("RGOP; guess RG", "wrong_length", 'Command 2 ("guess RG")'),
        ("RGBY; dance", "unknown_colour", 'Command 2 ("dance")'),
        ("add RGB; submit", "wrong_length", "draft has 3 pegs"),
        ("add RGBYO", "draft_full", "5 pegs"),
        ("add _", "empty_slot", "empty"),
        ("undo 2", "unexpected_text", "on its own"),
        ("guess", "no_code", "RGBY"),
        (" ;\n", "no_command", "no command"),
        ("undo;" * 101, "too_many_commands", "100"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_one_bad_command_refuses_the_batch(text, code, says):
    with pytest.raises(CodeBreakerError) as refusal:
        run_commands(GAME, (), text)
    assert refusal.value.code == code
    assert says in refusal.value.message


@given(st.lists(st.sampled_from(["123", "321", "1__", "add 1", "submit", "resign", "12", "x"]), min_size=1, max_size=6))
def test_a_refusal_never_depends_on_the_secret(commands):
    def refusal(secret):
        game = run_commands(new_game("ladder-easy", secret=secret), (), "555;" * 7).game
        try:
            run_commands(game, (), ";".join(commands))
        except CodeBreakerError as error:
            return error.message
        return None

    assert refusal("123") == refusal("321") == refusal("245")
