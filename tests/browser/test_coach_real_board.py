"""Help with a real board."""

import pytest
from playwright.sync_api import expect

from codebreaker import feedback
from tests.support.browser import SMALL_PHONE, visits
from tests.support.coached import coached_server, expect_accessible_in_both_themes
from tests.support.players import ok

CLASH = ["1122:0,1", "1344:1,1", "1111:3,0"]


@pytest.fixture(scope="module")
def server():
    with coached_server() as server:
        yield server


@pytest.fixture(scope="module")
def desk(browser, server):
    """`desk(place)` opens a place with nothing stored. One window serves them all, as a new one is slow to open."""

    def desk(place):
        player.go("statistics")
        player.page.evaluate("localStorage.clear()")
        player.go(place)
        return player

    with visits(browser, server.url) as visit:
        player = visit("challenge")
        yield desk


def hint(server, rows, level="classic"):
    with server.client() as client:
        return ok(client.post("/api/v1/coach/hint", json={"level": level, "rows": rows}))


def enter(player, *rows):
    """Type rows such as 1122:0,3, without waiting for the coach."""
    for row in rows:
        player.page.keyboard.type(row.replace(":", "\n").replace(",", "") + "\n")


def mark(player, exact, misplaced):
    for kind, count in (("exact", exact), ("misplaced", misplaced)):
        player.tap(player.page.locator(f"[name={kind}][value='{count}']"))


def headline(player):
    return player.page.get_by_role("region", name="Coach").get_by_role("heading")


def rows_of(player):
    return player.page.locator(".rows > li > .unseen")


def test_rows_are_tapped_in_and_the_coach_counts_deduces_and_advises(visit, server):
    player = visit("assist", **SMALL_PHONE)
    expect(headline(player)).to_have_text("1,296 codes are possible.")
    for colour in ("Red", "Red", "Orange", "Orange"):
        player.press(colour)
    mark(player, 0, 0)
    player.press("Add row")
    expect(headline(player)).to_have_text("256 codes are left.")
    expect(player.voice).to_have_text("Row 1, red, red, orange, orange: 0 exact, 0 misplaced. 256 codes are left.")

    player.tap(player.page.get_by_text("Deductions"))
    expect(player.button("Row 1 rules out red and orange.")).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator("[data-proof]")).to_have_count(1)
    player.press("Put it in my row")
    expect(player.page.locator(".entry .slot .peg")).to_have_text(list(hint(server, ["1122:0,0"])["best"]))
    expect(player.page.locator(".entry .slot").first).to_be_in_viewport()
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_computer_cracks_a_secret_that_the_person_holds_by_keyboard_alone(desk):
    secret = (6, 3, 6, 1)
    player = desk("assist/classic")
    player.button("Computer guesses").press("Enter")
    for number in range(1, 7):
        expect(player.page.locator(".entry h2")).to_have_text(f"Row {number}: the computer’s guess")
        pegs = player.page.locator(".entry [role=img] .peg")
        expect(pegs).to_have_count(4)
        guess = tuple(map(int, pegs.all_text_contents()))
        if number > 1:
            expect(player.voice).to_contain_text("The computer guesses")
        player.page.keyboard.type("4\n" if guess == secret else "{}{}\n".format(*feedback(secret, guess)))
        if guess == secret:
            break
    expect(headline(player)).to_have_text(f"Cracked in {number} guesses.")
    expect(headline(player)).to_be_focused()
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player.dialog).to_contain_text("No guess could have been better chosen.")


def test_a_clash_marks_its_rows_and_one_tap_applies_a_repair(visit, server):
    told = hint(server, CLASH)
    player = visit("assist/classic", **SMALL_PHONE)
    enter(player, *CLASH)
    expect(headline(player)).to_have_text("No code fits.")
    repairs = player.page.locator(".repairs button")
    expect(repairs).to_contain_text([repair["text"] for repair in told["repairs"]])
    expect(player.voice).to_contain_text(told["message"])
    marked = [at for at, text in enumerate(rows_of(player).all_text_contents(), 1) if "This row clashes" in text]
    assert [marked] == told["clashes"]
    expect(player.page.locator(".clash")).to_have_count(len(marked))
    expect_accessible_in_both_themes(player)

    player.tap(repairs.first)
    expect(headline(player)).to_contain_text(f"{told['repairs'][0]['codes_left']} code")
    expect(player.page.locator(".clash")).to_have_count(0)
    player.tap(player.page.get_by_text("Deductions"))
    expect_accessible_in_both_themes(player)
    player.press("Undo")
    expect(headline(player)).to_have_text("No code fits.")


def test_when_no_single_change_mends_the_rows_the_page_says_so(desk):
    player = desk("assist/classic")
    enter(player, "1111:1,0", "2222:1,1")
    player.press("Correct row 1")
    mark(player, 1, 1)
    player.press("Save")
    expect(player.page.locator(".findings")).to_contain_text("two or more rows are wrong")
    expect(player.page.locator(".clash")).to_have_count(2)


def test_any_row_is_corrected_or_removed_and_a_reload_loses_nothing(visit):
    player = visit("assist/ladder-easy")
    enter(player, "123:0,2", "45:1,0")
    player.page.keyboard.type("31\n1")
    player.press("Correct row 1")
    player.page.keyboard.type("5\t")
    mark(player, 1, 0)
    player.reload()
    player.press("Save")
    expect(rows_of(player)).to_contain_text(["Row 1, purple, yellow, blue: 1 ", "Row 2, orange, purple, empty: 1 "])
    expect(player.page.locator(".entry .slot .peg")).to_have_text(["Bl", "Re"])
    expect(player.page.locator("[name=exact]:checked")).to_have_value("1")

    player.press("Correct row 2")
    player.page.keyboard.press("Escape")
    expect(player.button("Correct row 2")).to_be_focused()
    player.press("Correct row 1")
    player.press("Remove")
    player.go("assist")
    expect(rows_of(player)).to_contain_text(["Row 1, orange, purple, empty"])
    other = player.second_tab()
    other.press("New board")
    other.press("New board")
    expect(rows_of(player)).to_have_count(0)


def test_a_row_that_is_unfinished_or_too_full_gets_a_sentence_and_is_kept(desk):
    player = desk("assist/classic")
    problem = player.page.locator(".entry [role=alert]")
    for keys, sentence in [
        ("112\n", "Fill all 4 slots; this level allows no empty ones."),
        ("2\n", "Choose how many pegs were exact."),
        ("3\n", "Choose how many pegs were misplaced."),
        ("2\n", "3 exact and 2 misplaced do not fit a row of 4 pegs; count each peg once."),
    ]:
        player.page.keyboard.type(keys)
        expect(problem).to_have_text(sentence)
    player.page.keyboard.type("21\n")
    expect(rows_of(player)).to_have_text(["Row 1, red, red, orange, orange: 2 exact, 1 misplaced."])


def test_a_custom_level_is_chosen_in_the_picker_and_one_too_large_is_refused(desk):
    player = desk("assist/8x10")
    expect(player.page.get_by_role("alert")).to_contain_text("the coach takes at most 262,144")
    player.page.get_by_title("Change level").click()
    player.dialog.get_by_label("Pegs").fill("3")
    player.dialog.get_by_label("Pegs").press("Enter")
    expect(headline(player)).to_have_text("1,000 codes are possible.")
    enter(player, "000:0,0")
    expect(headline(player)).to_have_text("729 codes are left.")
    expect(player.page.locator(".best-guess")).to_be_visible()


def test_with_the_network_gone_rows_are_still_kept_and_counted(visit):
    player = visit("assist/classic")
    expect(player.page.locator(".best-guess")).to_be_visible()
    player.page.context.set_offline(True)
    enter(player, "1122:0,0")
    expect(headline(player)).to_have_text("256 codes are left.")
    expect(player.page.locator(".findings")).to_contain_text("This needs the server")
    player.page.context.set_offline(False)
    player.press("Try again")
    expect(player.page.locator(".best-guess")).to_be_visible()
