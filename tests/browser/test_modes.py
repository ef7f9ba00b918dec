"""The daily code, sharing, challenges and two players."""

import re

from playwright.sync_api import expect

from codebreaker import new_game
from tests.support.browser import HOME_NETWORK


def daily(date):
    return new_game("ladder-easy", seed=date).secret


def visit_at(visit, moment):
    return visit("daily/ladder-easy", timezone_id="America/New_York", before=lambda p: p.clock.set_fixed_time(moment))


def shared_text(player):
    return player.dialog.get_by_label("Text to share").input_value()


def choose_secret(player, secret):
    expect(player.page.locator(".screen .editor")).to_be_visible()
    player.page.keyboard.type("".join(map(str, secret)) + "\n")


def test_the_daily_code_is_the_local_dates_and_does_not_change_during_a_game(visit):
    player = visit_at(visit, "2030-06-01T23:59:00-04:00")
    player.type((1, 1, 1))
    player.page.clock.set_fixed_time("2030-06-02T00:01:00-04:00")
    player.reload()
    expect(player.page.locator("h1")).to_contain_text("Daily · 1 June")
    player.type(daily("2030-06-01"))
    expect(player.result).to_contain_text("Daily streak: 1 day.")
    player.press("Play today’s code")
    player.type(daily("2030-06-02"))
    expect(player.result).to_contain_text("Daily streak: 2 days.")
    player.reload()
    expect(player.result).to_contain_text("Cracked in 1 guess")


def test_a_streak_runs_through_both_daylight_saving_changes_and_ends_with_a_missed_day(visit):
    player = visit_at(visit, "2030-01-01T12:00:00Z")
    for moment, streak in [
        ("2030-03-09T23:50:00-05:00", "1 day"),
        ("2030-03-10T23:55:00-04:00", "2 days"),
        ("2030-03-11T00:05:00-04:00", "3 days"),
        ("2030-11-02T00:05:00-04:00", "1 day"),
        ("2030-11-03T23:55:00-05:00", "2 days"),
    ]:
        player.page.clock.set_fixed_time(moment)
        player.reload()
        player.type(daily(moment[:10]))
        expect(player.result).to_contain_text(f"Daily streak: {streak}.")
    for moment, streak in [("2030-11-04T23:59:00-05:00", "2"), ("2030-11-05T00:01:00-05:00", "0")]:
        player.page.clock.set_fixed_time(moment)
        player.go("play")
        assert player.statistics("ladder-easy")["Daily streak"] == streak


def test_a_shared_result_holds_only_counts_and_a_challenge_replays_the_secret(visit, server):
    secret = new_game("ladder-easy", seed="a").secret
    player = visit("seed/ladder-easy/a", permissions=["clipboard-read", "clipboard-write"])
    player.type((secret[0], secret[2]), secret)
    player.press("Share")
    player.press("Copy")
    expect(player.dialog.get_by_role("status")).to_have_text("Copied.")
    assert player.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Code Breaker · Ladder · Easy",
        "Cracked in 2 guesses",
        "● ○ –",
        "● ● ●",
        f"{server.url}/#/play/ladder-easy",
    ]
    player.press("Challenge a friend")
    friend = visit(shared_text(player).split("#/")[1])
    friend.type(secret)
    expect(friend.result).to_contain_text("Cracked in 1 guess")


def test_a_chosen_secret_is_hidden_in_its_link_and_a_damaged_link_is_explained(visit):
    player = visit("play/classic")
    player.place(5)
    player.go("challenge/classic")
    choose_secret(player, (1, 1, 1, 1))
    place = shared_text(player).split("#/")[1]
    assert re.fullmatch(r"challenge/classic/1[a-z]{11}", place)

    for damaged, cause in [
        (place[:-1], "damaged or cut short"),
        (place.replace("classic", "ladder-easy"), "damaged or cut short"),
        (place[:-5] + "a" + place[-4:], "damaged or cut short"),
        (place.replace("/1", "/2"), "from a newer release"),
        ("challenge/classic/%E0%A4%A", "damaged or cut short"),
        ("play/clasic", "There is no level “clasic”."),
        ("seed/classic/" + "x" * 201, "at most 200 characters"),
    ]:
        player.go(damaged)
        expect(player.page.get_by_role("alert")).to_contain_text(cause)
    player.page.get_by_role("link", name="Back to the game").click()
    player.expect_draft("blue empty empty empty")

    player.go(place + ").")
    player.type((1, 1, 1, 1))
    expect(player.result).to_contain_text("Cracked in 1 guess")


def test_two_players_take_turns_and_stay_out_of_the_statistics(visit):
    player = visit("two-players/ladder-easy")
    expect(player.page.locator("main")).to_contain_text("Player 1, choose a secret")
    choose_secret(player, (1, 2, 1))
    expect(player.page.get_by_role("alert")).to_contain_text("Secret has 2 red pegs")
    choose_secret(player, (3,))
    expect(player.page.locator("h1")).to_contain_text("Player 2 is guessing")
    expect(player.page.locator(".secret .peg")).to_have_text(["?"] * 3)
    player.type((3, 2, 1))
    player.reload()
    player.type((1, 2, 3))
    player.press("Swap and play again")
    expect(player.page.locator("main")).to_contain_text("Player 2, choose a secret")
    choose_secret(player, (5, 4, 3))
    expect(player.page.locator("h1")).to_contain_text("Player 1 is guessing")
    player.type((5, 4, 3))
    expect(player.result).to_contain_text("Player 2: 2 guesses · Player 1: 1 guess")
    assert player.statistics("ladder-easy")["Games"] == "0"


def test_over_plain_http_a_ranked_game_is_played_and_share_gives_text_to_select(visit, server):
    player = visit("play/arena-standard", url=f"http://{HOME_NETWORK}:{server.port}", service_workers="allow")
    assert player.page.evaluate("[isSecureContext, navigator.clipboard, crypto.subtle, navigator.serviceWorker]") == [
        False,
        *[None] * 3,
    ]
    player.type((1, 1, 2, 2))
    expect(player.page.locator("h1")).to_contain_text("Ranked game")
    player.go("seed/classic/a")
    player.type(new_game(seed="a").secret)
    player.press("Share")
    player.press("Copy")
    assert player.page.evaluate("getSelection().toString()").startswith("Code Breaker · Classic\nCracked in 1 guess")
