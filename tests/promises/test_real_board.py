"""A real board, as a browser stored it under format 1, opens just as it was left."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium, visits
from tests.support.servers import running_server

SAMPLE = json.loads((Path(__file__).parent / "samples" / "real-board-1.json").read_text(encoding="utf-8"))
CLASSIC = "codebreaker/assist/classic"


@pytest.fixture(scope="module")
def open_with():
    def open_with(stored, place):
        return visit(
            place, before=lambda page: page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        )

    with running_server() as server, chromium() as browser, visits(browser, server.url) as visit:
        yield open_with


def test_the_last_level_opens_with_its_rows_its_correction_and_its_next_row(open_with):
    player = open_with(SAMPLE, "assist")
    page = player.page
    expect(page.get_by_title("Change level")).to_contain_text("Ladder · Intermediate")
    expect(page.locator(".rows > li")).to_contain_text(
        [
            "red, yellow, blue, orange: 1 correctly placed, 2 misplaced",
            "red, purple, empty, empty: 1 correctly placed, 0",
        ]
    )
    expect(page.locator(".entry h2")).to_have_text("Correct row 1")
    expect(page.locator("[name=exact]:checked")).to_have_value("2")
    player.press("Cancel")
    expect(page.locator(".entry .slot .peg")).to_have_text(["Gr", "Bl", "Re"])

    player.go("assist/classic")
    expect(player.button("Computer guesses")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".rows > li")).to_contain_text(["red, red, orange, yellow: 0 exact, 2 misplaced"])


def test_a_board_from_a_newer_release_is_refused_and_left_untouched(open_with):
    newer = json.loads(SAMPLE[CLASSIC]) | {"format": 2}
    player = open_with({CLASSIC: json.dumps(newer)}, "assist/classic")
    expect(player.page.locator(".setup")).to_contain_text("from a newer release")
    player.page.keyboard.type("1122\n00\n")
    expect(player.page.locator(".rows > li")).to_have_count(1)
    assert player.stored("assist/classic") == newer


def test_a_damaged_board_is_reported_and_a_new_one_starts(open_with):
    damaged = json.loads(SAMPLE[CLASSIC]) | {"rows": [{"guess": [9], "exact": 0, "misplaced": 0}]}
    player = open_with({CLASSIC: json.dumps(damaged)}, "assist/classic")
    expect(player.page.locator(".setup")).to_contain_text("damaged")
    expect(player.page.get_by_role("region", name="Coach")).to_contain_text("1,296 codes are possible.")
