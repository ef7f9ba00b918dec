"""The compiled path plays as the definitions do, guess for guess."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker import Row, all_secrets, feedback, get_level
from codebreaker.solver import advice, reference, solve
from codebreaker.solver.codes import all_guesses, as_code, codes_left, feedbacks
from tests.solver.positions import EXTREMES, as_json, rows_for

ONE_STEP = list(reference.METRICS)


@pytest.fixture(autouse=True, scope="module")
def _remember_feedback():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reference, "feedback", cache(feedback))
        yield


def reference_strategy(level, strategy, width):
    if strategy == "first-consistent":
        return reference.first_consistent
    if strategy == "lookahead":
        return reference.lookahead(level, width)
    return reference.optimal(level) if strategy == "optimal" else reference.one_step(level, strategy)


def assert_same_tree(level, strategy, rows=(), width=None):
    level = get_level(level)
    codes = tuple(code for code in all_secrets(level) if all(feedback(code, row.guess) == row.feedback for row in rows))
    expected = reference.tree(reference_strategy(level, strategy, width), codes)
    assert solve(level, strategy, rows=rows, width=width).to_json()["tree"] == as_json(expected)


@pytest.mark.parametrize("strategy", ["first-consistent", *ONE_STEP])
@pytest.mark.parametrize("level", ["2x2", "2x10", "3x5-max1", "4x4-max2", "5x3", "6x2", "7x2-max4", "8x2"])
def test_one_step_trees_are_the_same_for_every_number_of_pegs(level, strategy):
    assert_same_tree(level, strategy)


@pytest.mark.parametrize("strategy", ["minimax", "entropy"])
def test_one_step_trees_are_the_same_with_several_blocks_and_large_parts(strategy):
    assert_same_tree("4x5", strategy)


@pytest.mark.parametrize(("level", "width"), [("3x4", 1), ("3x5", 2), ("3x6-max1", 7), ("4x4", 3), ("2x9", 50)])
def test_lookahead_trees_are_the_same(level, width):
    assert_same_tree(level, "lookahead", width=width)


@pytest.mark.parametrize("level", ["2x2", "2x6", "3x3", "3x4", "3x5-max1", "4x3-max2", "5x2"])
def test_optimal_trees_are_the_same(level):
    assert_same_tree(level, "optimal")


@pytest.mark.parametrize("strategy", [*ONE_STEP, "lookahead", "optimal"])
@pytest.mark.parametrize("guesses", [["1__"], ["_22"], ["1_2"], ["12_", "_3_"]])
def test_trees_are_the_same_after_rows_with_empty_slots(guesses, strategy):
    rows = rows_for("ladder-easy", "241", *guesses)
    assert_same_tree("ladder-easy", strategy, rows, 3 if strategy == "lookahead" else None)


@st.composite
def small_positions(draw):
    level = get_level(draw(st.sampled_from(["ladder-intermediate", "4x5", "3x9", "5x4-max2"])))
    secret = as_code(draw(st.sampled_from(list(codes_left(level, [])))))
    colours = st.integers(0 if level.edition.empty_slots else 1, level.colours)
    rows, random = [], draw(st.randoms(use_true_random=False))
    while len(codes_left(level, rows)) > 20:
        guess = draw(st.tuples(*[colours] * level.pegs).filter(any)) if len(rows) < 2 else None
        guess = guess or tuple(random.randint(1, level.colours) for _ in secret)
        if guess == secret or len(rows) == 8:
            guess = next(code for code in map(as_code, codes_left(level, rows)) if code != secret)
        rows.append(Row(guess, *feedback(secret, guess)))
    return level, rows


@settings(max_examples=30)
@given(small_positions(), st.sampled_from([*ONE_STEP, "lookahead", "optimal"]))
def test_trees_are_the_same_from_any_position(position, strategy):
    level, rows = position
    assert_same_tree(level, strategy, rows, 4 if strategy == "lookahead" else None)


@pytest.mark.parametrize(
    ("level", "rows"),
    [
        *EXTREMES.items(),
        ("5x6", rows_for("5x6", "12635", "11223")),
        ("ladder-hard", rows_for("ladder-hard", "71225", "11___", "__233")),
    ],
)
def test_on_levels_too_large_for_the_reference_the_best_guess_is_the_one_that_numpy_finds(level, rows):
    level = get_level(level)
    guesses, codes = all_guesses(level), codes_left(level, rows)
    sizes = np.zeros(((level.pegs + 1) ** 2, len(guesses)), np.min_scalar_type(len(codes)))
    for code in codes:
        exact, misplaced = feedbacks(guesses, code)
        sizes[exact * (level.pegs + 1) + misplaced, np.arange(len(guesses))] += 1
    cannot_win = sizes[level.pegs * (level.pegs + 1)] == 0
    costs = {
        "minimax": sizes.max(axis=0).astype(int),
        "most-parts": -np.count_nonzero(sizes, axis=0),
        "expected-size": np.einsum("pg,pg->g", sizes, sizes, dtype=int),
    }
    assert len(codes) > 2
    for strategy, cost in costs.items():
        assert advice.best_guess(level, codes, strategy) == as_code(guesses[np.argmin(2 * cost + cannot_win)])
