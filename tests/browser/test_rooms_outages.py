"""A pupil is brought into each round, from whichever of the room's screens, and whatever fails on the way."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_account import lose_the_reply
from tests.browser.test_rooms import heading, join
from tests.support.rooms import Room


def test_each_screen_of_a_room_leads_to_the_next_round_and_none_to_a_solo_game(visit, server):
    room = Room(server, rounds=3)
    ada = join(visit(f"rooms/{room.code}"), "Ada")
    solo = ada.page.locator("a[href='#/play']:visible:not(nav *)")
    expect(solo).to_have_count(0)
    ada.press("How to play")
    expect(ada.dialog).to_contain_text("How to play")
    room.do("next")
    heading(ada, "Round 1 of 3")
    expect(solo).to_have_count(0)
    for number, place in ((2, "rounds/1"), (3, "projector")):
        room.do("end")
        ada.go(f"rooms/{room.code}/{place}")
        room.do("next")
        expect(ada.page.locator(".play h1")).to_contain_text(f"Round {number} of 3")


@pytest.mark.parametrize("failing", ["api/v1/games/*", "api/v1/rooms/*", "online/rooms/hall.js"])
def test_a_room_that_did_not_open_tries_again_by_itself(visit, server, failing):
    room = Room(server)
    ada = join(visit(f"rooms/{room.code}"), "Ada")
    room.do("next")
    heading(ada, "Round 1 of 3")
    ada.page.route(f"**/{failing}", lambda route: route.abort())
    ada.reload()
    heading(ada, "That didn’t open")
    expect(ada.page.locator("a[href='#/play']:visible:not(nav *)")).to_have_count(0)
    ada.page.unroute(f"**/{failing}")
    ada.page.evaluate("dispatchEvent(new Event('online'))")
    heading(ada, "Round 1 of 3")


def test_a_screen_whose_module_never_loads_is_tried_less_and_less_often_and_says_so(visit, server):
    def spy_on_waits(page):
        page.route("**/online/rooms/hall.js*", lambda route: route.abort())
        page.add_init_script("""const wait = setTimeout;
            window.setTimeout = (then, ms) => (ms >= 3000 && (window.longWait = ms), wait(then, ms));""")

    ada = visit(f"rooms/{Room(server).code}", before=spy_on_waits)
    for wait in (3000, 6000, 12000):
        ada.until("window.longWait", wait)
        with ada.page.expect_event("load"):
            ada.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ada.page.locator("main")).to_contain_text("tried less and less often")


def test_a_join_whose_reply_is_lost_can_be_made_again_after_a_reload(visit, server):
    room = Room(server)
    ada = visit(f"rooms/{room.code}")
    lose_the_reply(ada, server, "rooms/*/join")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press("Join")
    expect(ada.page.get_by_role("alert")).to_contain_text("can’t be reached")
    ada.reload()
    join(ada, "Ada")
    assert room.table() == [("Ada",)]


def test_a_room_that_answers_late_does_not_fetch_back_a_player_who_has_left(visit, server):
    room, held = Room(server, rounds=2), []
    jar = room.join("Ada").http.cookies
    room.do("next")
    page = visit("play/classic").page
    page.context.add_cookies([{"name": name, "value": value, "url": server.url} for name, value in jar.items()])
    page.route(f"**{room.path}", lambda route: held.append(route), times=1)
    page.evaluate(f"location.hash = '#/rooms/{room.code}'")
    while not held:
        page.wait_for_timeout(20)
    page.evaluate("location.hash = '#/daily/classic'")
    expect(page.locator("h1")).to_contain_text("Daily")
    with page.expect_event("requestfinished", lambda request: request.url.endswith(room.path)):
        held[0].continue_()
    page.wait_for_timeout(200)
    assert page.url.endswith("#/daily/classic")
