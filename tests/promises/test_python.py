"""Programs written against a release keep working. Add to these tests; never change what they hold."""

import inspect
from importlib import import_module

import pytest

import codebreaker

NAMES = """LEVELS CodeBreakerError Feedback Game IllegalMoveError Level Row UnreadableError all_secrets feedback
    get_level new_game read_code write_code"""


def test_the_public_names_remain():
    assert set(NAMES.split()) <= set(codebreaker.__all__)
    assert all(hasattr(codebreaker, name) for name in codebreaker.__all__)


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (codebreaker.new_game, "level seed secret"),
        (codebreaker.feedback, "secret guess"),
        (codebreaker.get_level, "level"),
        (codebreaker.all_secrets, "level"),
        (codebreaker.read_code, "level text"),
        (codebreaker.write_code, "level code separator"),
        (codebreaker.Game.guess, "self code elapsed"),
    ],
)
def test_the_public_functions_keep_their_parameters(function, parameters):
    assert list(inspect.signature(function).parameters)[: len(parameters.split())] == parameters.split()


def test_the_public_values_keep_their_attributes():
    game = codebreaker.new_game("timed-easy", secret="ROYG").guess("ROGB", elapsed=3)
    assert (game.secret, game.guesses, game.guesses_left, game.elapsed) == ((1, 2, 3, 4), ((1, 2, 4, 5),), 9, 3)
    assert (game.over, game.outcome, game.points, game.resign().outcome) == (False, None, 0, "resigned")
    (row,) = game.rows
    assert (row.guess, row.exact, row.misplaced) == row == ((1, 2, 4, 5), row.feedback.exact, row.feedback.misplaced)
    level = game.level
    assert (level.id, level.title, level.pegs, level.colours) == ("timed-easy", "Timed · Easy", 4, 6)
    assert (level.max_rows, level.max_copies, level.secret_count) == (10, 1, 360)
    assert (level.palette[0].name, level.palette[0].label) == ("red", "R")


@pytest.mark.parametrize(
    ("module", "name", "parameters"),
    [
        ("codebreaker.solver", "solve", "level strategy rows opening width threads progress"),
        ("codebreaker.solver", "verify", "source"),
        ("codebreaker.solver", "Totals", "level rows histogram"),
        ("codebreaker.solver", "Solution", "level rows histogram"),
        ("codebreaker.agents", "TextEnv", "level reward max_idle_steps"),
    ],
)
def test_the_solver_and_the_text_environment_keep_their_names(module, name, parameters):
    assert set(parameters.split()) <= set(inspect.signature(getattr(import_module(module), name)).parameters)
