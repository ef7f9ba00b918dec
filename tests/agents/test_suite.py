import pytest

from codebreaker import CodeBreakerError, all_secrets, get_level
from codebreaker.agents.suite import suite_secrets

EASY = get_level("ladder-easy")


def test_all_is_every_secret_once():
    assert sorted(suite_secrets(EASY, " All ", "a")) == list(all_secrets(EASY))


def test_a_longer_suite_begins_with_the_shorter_and_repeats_only_when_it_must():
    secrets = suite_secrets(EASY, 120, "a")
    assert secrets[:10] == suite_secrets(EASY, "10", "a") != suite_secrets(EASY, 10, "b")
    assert sorted(secrets[:60]) == sorted(secrets[60:]) == list(all_secrets(EASY))


@pytest.mark.parametrize("games", [0, -1, "", "ten", "1.5", 200_001, "9" * 5000])
def test_a_bad_number_of_games_is_refused(games):
    with pytest.raises(CodeBreakerError, match="from 1 to 200,000"):
        suite_secrets(EASY, games, "a")


def test_all_is_refused_on_a_level_with_too_many_secrets():
    with pytest.raises(CodeBreakerError, match="100,000,000 secrets"):
        suite_secrets(get_level("8x10"), "all", "a")
