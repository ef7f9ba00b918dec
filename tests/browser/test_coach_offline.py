"""The coach's work in the page: codes left, the draft check, and what help does to a ranking.

The server here has its coach switched off.
"""

import random

import pytest
from playwright.sync_api import expect

from codebreaker import LEVELS, CodeBreakerError, Row, feedback, get_level
from codebreaker.coach.drafts import check_draft
from codebreaker.coach.hints import hint
from codebreaker.coach.limits import check_limits
from codebreaker.rules.draw import draw_secret
from tests.browser.hosts import static_host, wire_to
from tests.support.browser import SMALL_PHONE, visits
from tests.support.coached import expect_accessible_in_both_themes
from tests.support.commands import run_codebreaker
from tests.support.players import set_secret

CHECK = {"Check my draft": True}

_ASK = """async ([id, cases]) => {
    const main = document.querySelector("script[type=module]").src;
    const { countCodes, checkDraft } = await import(new URL("coach/codes.js", main));
    const level = (await import(new URL("rules/levels.js", main))).getLevel(id);
    const answers = [];
    for (const [rows, drafts] of cases) {
        answers.push(await countCodes(level, rows));
        for (const draft of drafts) answers.push(await checkDraft(level, rows, draft));
    }
    return answers;
}"""


def answer(player):
    return player.page.locator(".hints .answer")


def draft_check(player):
    return player.page.locator(".draft-check p").first


def ranked_game(visit, server, level):
    """One row in, with 1 exact and 1 misplaced. Returns the player, and a way to see the game as the server has it."""
    player = visit(f"play/{level}")
    player.place(1)
    player.until(f"Boolean(JSON.parse(localStorage['codebreaker/game/play/{level}']).server)")
    game_id = player.stored(f"game/play/{level}")["server"]["id"]
    set_secret(server, game_id, "1234")
    player.type((1, 2, 2))
    return player, lambda: player.page.request.get(f"{server.url}/api/v1/games/{game_id}").json()


@pytest.fixture(scope="module")
def blank_page(browser, server):
    with visits(browser, server.url) as visit:
        yield visit().page


@pytest.mark.parametrize("level_id", [*LEVELS, "2x2", "4x10-max1", "6x8", "8x4-max2"])
def test_the_count_and_the_draft_check_give_pythons_answers(blank_page, level_id):
    level, chance = get_level(level_id), random.Random(level_id)
    secret = draw_secret(level, "coach")

    def code(least=1):
        return tuple(chance.randint(least, level.colours) for _ in range(level.pegs))

    guesses = [(*code(0 if level.edition.empty_slots else 1)[1:], level.colours) for _ in range(4)]
    rows = [Row(guess, *feedback(secret, guess)) for guess in guesses]
    cases, expected = [], []
    for played in (rows[:0], rows[:1], rows):
        whole = [secret, (1,) * level.pegs, *(code() for _ in range(6))]
        drafts = whole + [(0, *draft[1:]) for draft in whole[:3]] + [secret[:1] + (0,) * (level.pegs - 1)]
        cases.append([[row._asdict() for row in played], drafts])
        count = hint(level, played, ["count"])
        expected.append({"count": count["codes_left"], "text": count["message"]})
        expected += [check_draft(level, played, draft)._asdict() for draft in drafts]
    assert blank_page.evaluate(_ASK, [level_id, cases]) == expected


def test_a_slow_count_lets_the_page_run_meanwhile(blank_page):
    page = blank_page
    # A clock on which every look finds the slice of time used up, as on the slowest of phones.
    page.evaluate("let now = 0; performance.now = () => now += 100; window.turns = 0; setInterval(() => turns++)")
    count, turns = page.evaluate(_ASK, ["6x8-rows11", [[[], []]]])[0]["count"], page.evaluate("turns")
    page.reload()
    assert count == 8**6
    assert turns > 20


def test_opening_the_hints_is_free_and_each_row_needs_a_new_question(visit):
    player = visit("seed/classic/coach", **SMALL_PHONE)
    player.press("Hint")
    player.play((1, 1, 2, 2))
    assert not player.stored("game/seed/classic/coach")["hinted"]
    player.press("Codes left")
    left = hint(get_level("classic"), [Row((1, 1, 2, 2), *player.feedback()[0])], ["count"])["message"]
    expect(answer(player)).to_have_text(left)
    expect(player.voice).to_have_text(left)
    assert player.stored("game/seed/classic/coach")["hinted"]

    player.play((3, 3, 4, 4))
    expect(answer(player)).to_be_empty()
    player.press("Hint")
    expect(answer(player)).to_have_count(0)
    player.press("Hint")
    player.resign()
    expect(answer(player)).to_have_count(0)


def test_a_level_past_the_limit_is_refused_for_nothing_but_its_full_rows_are_checked(visit):
    with pytest.raises(CodeBreakerError) as refusal:
        check_limits(get_level("6x9"))
    player = visit("seed/6x9/coach")
    player.type((1, 1, 1, 1, 1, 1))
    player.press("Hint")
    for step in ("Codes left", "Best guess"):
        player.press(step)
        expect(answer(player)).to_have_text(refusal.value.message)
    player.choose(**CHECK)
    player.place(1)
    expect(draft_check(player)).to_have_text("On a level this large, only a full row is checked.")
    assert not player.stored("game/seed/6x9/coach")["hinted"]
    player.place(1, 1, 1, 1, 1)
    expect(draft_check(player)).to_contain_text("This can't be the secret: row 1 would have had 6 exact")


def test_the_draft_check_is_off_at_first_follows_each_peg_and_counts_as_a_hint(visit):
    player = visit("play/classic")
    secret = player.peek("play/classic")
    absent = min({1, 2, 3, 4, 5, 6} - set(secret))
    player.type((absent,) * 4)
    expect(draft_check(player)).to_have_count(0)
    player.choose(**CHECK)
    expect(draft_check(player)).to_have_text("The draft check is on.")
    assert not player.stored("game/play/classic")["hinted"]

    player.place(secret[0])
    expect(draft_check(player)).to_have_text("These pegs could be right: 125 codes have them.")
    assert player.stored("game/play/classic")["hinted"]
    player.place(absent)
    expect(draft_check(player)).to_contain_text("This can't become the secret")
    player.place(*secret[2:])
    heard = player.page.locator(".draft-check [aria-live]")
    expect(heard).to_have_text("This can't be the secret: row 1 would have had 1 exact, not 0.")
    expect_accessible_in_both_themes(player)
    player.choose(**{"Check my draft": False})
    expect(draft_check(player)).to_have_count(0)


@pytest.mark.parametrize(
    ("level", "warning"),
    [("timed-easy", "takes this game off the leaderboard"), ("arena-standard", "counts as resigning now: 2 points")],
)
def test_a_ranked_game_warns_before_a_hint_and_one_that_is_refused_costs_nothing(visit, server, level, warning):
    player, held = ranked_game(visit, server, level)
    player.press("Hint")
    player.press("Codes left")
    expect(player.dialog).to_contain_text(warning)
    player.page.keyboard.press("Enter")
    expect(player.dialog).to_have_count(0)
    expect(answer(player)).to_be_empty()
    assert held()["ranked"]

    player.press("Best guess")
    player.press("Use a hint")
    expect(answer(player)).to_have_text("The coach is switched off on this server.")
    assert held()["ranked"]

    player.press("Codes left")
    player.press("Use a hint")
    expect(answer(player)).to_have_text("48 codes are left.")
    assert not held()["ranked"]
    player.type((3, 3, 4, 4))
    player.press("Codes left")
    expect(answer(player)).to_contain_text("codes are left.")


def test_a_hint_is_not_shown_until_the_server_has_taken_the_ranking_away(visit, server):
    player, held = ranked_game(visit, server, "timed-easy")
    player.press("Hint")
    player.press("Codes left")
    player.page.route("**/games/*/hint", lambda route: route.abort())
    player.press("Use a hint")
    expect(player.message).to_contain_text("The server can’t be reached")
    expect(answer(player)).to_be_empty()
    assert held()["ranked"]


def test_the_draft_check_stays_silent_in_each_ranked_game_until_the_player_agrees(visit, server):
    player, held = ranked_game(visit, server, "arena-standard")
    player.choose(**CHECK)
    player.place(1, 1, 2, 2)
    player.press("Turn on")
    expect(player.dialog).to_contain_text("Using the draft check counts as resigning now")
    player.press("Keep playing")
    expect(draft_check(player)).to_contain_text("paused")
    assert held()["ranked"]

    player.press("Turn on")
    player.press("Use the draft check")
    expect(draft_check(player)).to_have_text("This can't be the secret: row 1 would have had 4 exact, not 1.")
    assert not held()["ranked"]
    player.resign()
    player.press("Play again")
    player.place(1)
    expect(draft_check(player)).to_contain_text("paused")
    assert not player.stored("game/play/arena-standard")["hinted"]


def test_offline_the_count_and_the_check_work_and_the_other_steps_ask_for_the_server(visit, server):
    with wire_to(server) as wire:
        player = visit("play/ladder-extreme", url=wire.url, service_workers="allow")
        player.until("navigator.serviceWorker.controller?.state", "activated")
        wire.is_cut = True
        player.page.context.set_offline(True)
        player.reload()
        player.press("Hint")
        for step in ("Deductions", "Best guess"):
            player.press(step)
            expect(answer(player)).to_contain_text("This needs the server")
        player.press("Codes left")
        expect(answer(player)).to_have_text("113,610 codes are possible.")
        player.choose(**CHECK)
        player.place(1)
        expect(draft_check(player)).to_have_text("These pegs could be right: 16,230 codes have them.")


def test_an_exported_site_offers_only_the_count(visit, tmp_path):
    run_codebreaker("export-site", str(tmp_path / "game"))
    with static_host(tmp_path) as url:
        player = visit(url=f"{url}/game")
        player.press("Hint")
        player.press("Codes left")
        expect(answer(player)).to_have_text("1,296 codes are possible.")
        expect(player.page.locator(".hints [aria-pressed]")).to_have_text(["Codes left"])
