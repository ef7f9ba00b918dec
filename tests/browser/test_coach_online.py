"""Deductions, best guesses and reviews, which come from the server's coach."""

import re

import pytest
from playwright.sync_api import expect

from codebreaker import feedback, get_level, read_code, write_code
from codebreaker.rules.draw import draw_secret
from tests.support.browser import SMALL_PHONE
from tests.support.coached import coached_server, expect_accessible_in_both_themes
from tests.support.players import Person, ok

OPENING = [(1, 1, 2, 2), (1, 3, 4, 4)]
BUSY = {"status": 503, "json": {"error": {"code": "coach_busy", "message": "The coach is busy."}}}


@pytest.fixture(scope="module")
def server():
    with coached_server() as server:
        yield server


def secret_of(level_id):
    return draw_secret(get_level(level_id), "coach")


def coach(server, route, level_id, guesses):
    """What the API says of these guesses in the seeded game."""
    level, secret = get_level(level_id), secret_of(level_id)
    rows = ["{}:{},{}".format(write_code(level, guess), *feedback(secret, guess)) for guess in guesses]
    with server.client() as client:
        return ok(client.post(f"/api/v1/coach/{route}", json={"level": level_id, "rows": rows}))


def seeded(visit, level_id, guesses, **options):
    player = visit(f"seed/{level_id}/coach", **options)
    for guess in guesses:
        player.type(guess)
    return player


def marked_rows(player):
    return [int(number) for number in player.page.locator("[data-proof] .gutter span").all_text_contents()]


def expect_sum(player, total):
    terms = player.page.locator(".sum .term")
    expect(terms).to_have_count(4)
    par, loss, luck, shown = (float(re.sub(r"[ ≈=]", "", text).replace("−", "-")) for text in terms.all_text_contents())
    assert par + loss + luck == pytest.approx(shown)
    assert shown == pytest.approx(total, abs=0.005)
    return par, loss, luck


def test_every_step_of_a_hint_by_keyboard_alone(visit, server):
    hint = coach(server, "hint", "classic", OPENING)
    player = seeded(visit, "classic", OPENING)
    page, keys = player.page, player.page.keyboard
    player.button("Hint").focus()
    keys.press("Enter")
    expect(player.button("Codes left")).to_be_focused()
    keys.press("Escape")
    expect(player.button("Hint")).to_be_focused()
    keys.press("Enter")
    expect(player.button("Codes left")).to_be_focused()
    keys.press("Enter")
    expect(page.locator(".answer")).to_have_text(hint["message"])

    keys.press("Tab")
    keys.press("Enter")
    expect(page.locator(".deductions li")).to_have_text([deduction["text"] for deduction in hint["deductions"]])
    expect(player.voice).to_contain_text(hint["deductions"][0]["text"])
    assert marked_rows(player) == hint["deductions"][0]["rows"]
    expect_accessible_in_both_themes(player)
    page.locator(".deductions button").last.press("Enter")
    assert marked_rows(player) == hint["deductions"][-1]["rows"] != hint["deductions"][0]["rows"]

    player.button("Best guess").press("Enter")
    expect(page.locator(".best-guess")).to_contain_text(hint["why"])
    assert marked_rows(player) == []
    expect_accessible_in_both_themes(player)
    player.button("Put it in my row").press("Enter")
    expect(page.locator(".play")).to_be_focused()
    keys.press("Enter")
    expect(player.rows).to_have_count(3)
    assert player.stored("game/seed/classic/coach")["game"]["guesses"][-1] == list(read_code("classic", hint["best"]))


def test_on_the_smallest_phone_hints_leave_the_row_and_the_palette_in_sight(visit, server):
    guesses = [(1, 1, 2, 2, 3, 3), (4, 4, 5), (1, 2, 3, 4, 5, 6), (7, 7, 1, 1, 2, 2), (6, 5, 4, 3, 2, 1)]
    hint = coach(server, "hint", "ladder-extreme", [(*guess, 0, 0, 0)[:6] for guess in guesses])
    player = seeded(visit, "ladder-extreme", guesses, **SMALL_PHONE)
    player.press("Hint")
    player.press("Deductions")
    expect(player.page.locator(".deductions li").first).to_have_text(hint["deductions"][0]["text"])
    expect(player.page.locator("[data-proof]").first).to_be_in_viewport(ratio=0.9)
    player.press("Best guess")
    player.press("Put it in my row")
    for part in (player.slots.last, player.palette.last, player.check_button):
        expect(part).to_be_in_viewport(ratio=0.9)


def test_a_slow_hint_says_so_and_is_dropped_unpaid_if_play_moves_on(visit):
    player, waiting = seeded(visit, "classic", OPENING[:1]), []
    player.page.route("**/coach/hint", lambda route: waiting.append(route))
    player.press("Hint")
    player.press("Best guess")
    expect(player.page.locator(".answer")).to_contain_text("The coach is thinking")
    player.type(OPENING[1])
    while not waiting:
        player.page.wait_for_timeout(20)
    with player.page.expect_request_finished():
        waiting[0].continue_()
    player.type((5, 5, 5, 5))
    expect(player.page.locator(".answer")).to_be_empty()
    assert not player.stored("game/seed/classic/coach")["hinted"]


def test_a_review_shows_the_chart_the_sum_and_every_row(visit, server):
    guesses = [*OPENING, (1, 1, 1, 1), secret_of("classic")]
    review = coach(server, "review", "classic", guesses)
    player = seeded(visit, "classic", guesses, **SMALL_PHONE)
    player.button("Review").press("Enter")
    headline = player.dialog.locator(".headline")
    expect(headline).to_contain_text("Cracked in 4 guesses. Par is 4.34. Row 3 had the most room")
    expect(headline).to_be_focused()
    assert expect_sum(player, 4)[1:] == pytest.approx((review["loss"], -review["luck"]), abs=0.02)

    counts = ["1,296", *(f"{row['codes_after']:,}" for row in review["rows"][:-1]), "Won"]
    expect(player.dialog.locator(".narrowing b")).to_contain_text(counts)
    widths = [bar.bounding_box()["width"] for bar in player.dialog.locator(".funnel .after").all()]
    assert widths == sorted(widths, reverse=True)
    assert widths[0] > widths[1] > widths[-1] > 0
    for row, item in zip(review["rows"], player.dialog.locator(".reviewed > li").all(), strict=True):
        expect(item).to_contain_text(row["verdict"])
        luck = re.compile(rf"{abs(row['luck']):.2f}")
        expect(item.locator("dd")).to_contain_text([f"{row['codes_after']:,}", f"{row['loss']:.2f}", luck, row["best"]])
    assert player.dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    expect_accessible_in_both_themes(player)
    player.page.keyboard.press("Escape")
    expect(player.button("Review")).to_be_focused()


def test_the_review_of_a_lost_game_marks_its_estimates_and_counts_what_was_still_needed(visit, server):
    guesses = [(1, 1, 1, 1, 1, 2)]
    review = coach(server, "review", "ladder-extreme", guesses)
    assert review["rows"][0]["estimated"]
    player = seeded(visit, "ladder-extreme", guesses)
    player.resign()
    player.press("Review")
    expect_sum(player, 1 + review["still_needed"])
    expect(player.dialog.locator(".reviewed > li")).to_contain_text("Estimated")
    expect(player.dialog).to_contain_text("≈ marks an estimate")


def test_a_strangers_replay_is_reviewed_once_a_busy_coach_is_free(visit, server):
    person = Person(server)
    game = person.start("arena-standard", secret="1234")
    for row, guess in enumerate(["1256", "1256", "1234"], 1):
        ok(person.guess(game, row, guess))
    player = visit(f"replay/{game.rsplit('/', 1)[1]}")
    player.page.route("**/coach/review", lambda route: route.fulfill(**BUSY), times=1)
    player.press("Review")
    expect(player.dialog.get_by_role("alert")).to_have_text("The coach is busy.")
    player.press("Try again")
    repeated = player.dialog.locator(".reviewed > li").nth(1)
    expect(repeated).to_contain_text("A wasted row")
    expect(repeated.locator("dd").nth(1)).to_have_text("1.00")
    expect_sum(player, 3)
