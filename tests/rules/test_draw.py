from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker import UnreadableError, all_secrets, get_level, new_game
from tests.support.strategies import any_level


@given(any_level, st.none() | st.text(max_size=40))
def test_every_draw_is_legal(level, seed):
    secret = new_game(level, seed=seed).secret
    assert len(secret) == level.pegs
    assert set(secret) <= set(range(1, level.colours + 1))
    assert max(Counter(secret).values()) <= level.max_copies


@pytest.mark.parametrize("level", ["ladder-easy", "4x3-max2", "3x4"])
@pytest.mark.parametrize("seeded", [True, False])
def test_every_legal_secret_is_equally_likely(level, seeded):
    each, secrets = 200, list(all_secrets(level))
    drawn = Counter(new_game(level, seed=n if seeded else None).secret for n in range(each * len(secrets)))
    chi_squared = sum((drawn[secret] - each) ** 2 / each for secret in secrets)
    # A fair draw passes this all but once in a billion; drawing peg by peg under a cap scores about 600.
    assert chi_squared < 160


def test_a_seed_is_the_same_however_its_accents_are_composed():
    assert new_game("8x10", seed="caf\u00e9").secret == new_game("8x10", seed="cafe\u0301").secret
    assert new_game("8x10", seed="caf\u00e9").secret != new_game("8x10", seed="cafe").secret


def test_levels_of_one_shape_have_different_daily_codes():
    days = [f"2027-01-0{day}" for day in range(1, 6)]
    assert [new_game("timed-hard", seed=d).secret for d in days] != [
        new_game("arena-hard", seed=d).secret for d in days
    ]


@pytest.mark.parametrize("seed", ["x" * 201, "\ud800"], ids=["long", "lone surrogate"])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(UnreadableError):
        new_game(get_level("classic"), seed=seed)
