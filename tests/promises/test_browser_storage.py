"""What the first release's page stored, exported and linked to still opens."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium, visits
from tests.support.servers import running_server

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture(scope="module")
def visit():
    with running_server() as server, chromium() as browser, visits(browser, server.url) as visit:
        yield visit


def test_stored_settings_games_and_results_open(visit):
    player = visit(timezone_id="UTC", before=lambda page: page.clock.set_fixed_time("2026-12-01T10:01:00Z"))
    stored = json.loads((SAMPLES / "browser-storage-1.json").read_text(encoding="utf-8"))
    player.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    player.page.route("**/api/**", lambda route: route.abort())
    player.reload()
    expect(player.page.locator("h1")).to_contain_text("Timed · Medium")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")

    player.go("seed/timed-medium/a")
    expect(player.rows.locator(".counts")).to_have_text("0 exact 0 misplaced")
    expect(player.page.get_by_role("timer")).to_have_text("60 seconds")
    expect(player.button("Magenta, crossed out")).to_be_visible()
    player.expect_draft("yellow empty empty empty")

    player.go("play/arena-standard")
    expect(player.page.locator("h1")).to_contain_text("Ranked game")
    assert player.feedback() == [(2, 0)]

    player.go("two-players/classic")
    player.type((6, 5, 4, 3))
    expect(player.result).to_contain_text("Player 2: 2 guesses")

    player.go("daily/ladder-easy")
    expect(player.result).to_contain_text("Daily streak: 1 day.")


def test_an_export_of_statistics_imports(visit):
    player = visit("statistics")
    player.page.locator("[type=file]").set_input_files(SAMPLES / "statistics-1.json")
    expect(player.page.locator("main")).to_contain_text("Imported 1 game.")
    assert player.statistics("ladder-easy").items() >= {"Wins": "1", "Guesses a win": "2.0"}.items()


def test_a_challenge_link_holds_the_same_secret(visit):
    player = visit("challenge/ladder-hard/1hxqxcppdqnxv")
    player.type((7, 1, 3, 7, 2))
    expect(player.result).to_contain_text("Cracked in 1 guess")
