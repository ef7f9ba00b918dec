"""A made-up language, in Greek letters and 40% longer than English: how it is chosen and kept, and that it fits."""

import json
import math
import re
import string

from playwright.sync_api import expect

from codebreaker import catalogue, new_game
from codebreaker.cli import export_site
from tests.browser.hosts import static_host
from tests.browser.test_small_screens import BOARD, misfits
from tests.browser.test_way_round import ROUTES
from tests.support.browser import SMALL_PHONE
from tests.support.rooms import Room

GREEK = "αβψδεφγηιξκλμνοπϙρστυϝωχϋζ"
LETTERS = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
ENGLISH = catalogue.texts("en")


def made_up(message):
    """For a parsed message. Each stretch of text grows by two fifths, and so does each word in it."""
    if isinstance(message, str):
        longer = re.sub(r"[A-Za-z]+", lambda word: word[0] + "a" * math.ceil(len(word[0]) * 0.4), message)
        return longer.translate(LETTERS)
    return [made_up(piece) if isinstance(piece, str) else made_up_hole(*piece) for piece in message]


def made_up_hole(name, *rest):
    if rest[:1] == ("tag",):
        return [name, "tag", made_up(rest[1])]
    if rest[1:] and isinstance(rest[1], dict):
        return [name, rest[0], {option: made_up(message) for option, message in rest[1].items()}]
    return [name, *rest]


def said(key):
    return made_up(ENGLISH[key])


def translate(route):
    groups = route.fetch().json()
    made = {group: {name: made_up(message) for name, message in messages.items()} for group, messages in groups.items()}
    if "language" in made:
        made["language"]["tag"] = "el"
    route.fulfill(json=made)


FAULTS = """async (allowed) => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const roots = [document.body, ...[...document.querySelectorAll(".paper")].map((paper) => paper.shadowRoot)];
    const elements = roots.flatMap((root) => [...root.querySelectorAll("*")]);
    const texts = elements.flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
    const labels = ["aria-label", "aria-description", "title", "alt", "placeholder", "data-empty"];
    const words = [
        document.title,
        ...texts.filter((text) => !text.parentElement.closest("noscript, option[lang]")).map((text) => text.data),
        ...elements.flatMap((element) => labels.map((label) => element.getAttribute(label) ?? "")),
    ];
    const english = words.filter((text) => /[a-z]{2}/.test(text.replace(new RegExp(allowed, "g"), "")));
    const faults = english.map((text) => `English: ${text}`);
    for (const text of texts) {
        const parent = text.parentElement;
        if (!text.data.trim() || parent.closest(".unseen, select, textarea") || !parent.checkVisibility()) continue;
        // A sheet is for paper, and scrolls on a phone.
        if (parent.getRootNode() !== document) continue;
        const range = new Range();
        range.selectNode(text);
        const { left, right, top, bottom, width } = range.getBoundingClientRect();
        for (let holder = parent; holder && width; holder = holder.parentElement) {
            const { overflowX, overflowY } = getComputedStyle(holder);
            const box = holder.getBoundingClientRect();
            if (box.width <= 1) break;
            const whole = holder.matches("html, dialog, .button, .tool, .card");
            const beside = left < box.left - 1 || right > box.right + 1;
            const beneath = top < box.top - 4 || bottom > box.bottom + 4;
            const cut = (beside && (whole || overflowX === "hidden")) || (beneath && overflowY === "hidden");
            if (cut || (beneath && holder.matches(".button, .tool"))) faults.push(`cut off: ${text.data}`);
            if (/auto|scroll/.test(overflowX + overflowY)) break;
        }
        // An address has to break somewhere.
        if (/http/.test(text.data)) continue;
        // Chinese may break anywhere in a sentence, but not in a label.
        for (const { 0: word, index } of text.data.matchAll(/[^\\P{L}\\p{Lo}]{2,}|^\\p{Lo}{2,3}$/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = [...range.getClientRects()].filter((line) => line.width);
            if (lines.at(-1)?.top > lines[0]?.top + 4) faults.push(`broken in the middle: ${word}`);
        }
    }
    for (const tabs of elements.filter((element) => element.matches(".tabs") && element.checkVisibility())) {
        const column = tabs.closest(".screen");
        const edge = column.getBoundingClientRect().right - Number.parseFloat(getComputedStyle(column).paddingRight);
        const reach = Math.max(...[tabs, ...tabs.children].map((one) => one.getBoundingClientRect().right));
        if (reach > edge + 1) faults.push(`past the margin: ${tabs.textContent}`);
    }
    const ruler = document.createElement("canvas").getContext("2d");
    for (const list of elements.filter((element) => element.matches("select") && element.checkVisibility())) {
        const [style, { text }] = [getComputedStyle(list), list.selectedOptions[0]];
        const px = (name) => Number.parseFloat(style[name]);
        ruler.font = style.font;
        const lines = Math.floor((list.clientHeight - px("paddingTop") - px("paddingBottom")) / px("fontSize"));
        const room = lines * (list.clientWidth - px("paddingLeft") - px("paddingRight"));
        if (ruler.measureText(text).width > room + 1) faults.push(`cut off in a list: ${text}`);
    }
    if (document.documentElement.scrollWidth > 320) faults.push("the page scrolls sideways");
    return [...new Set(faults)];
}"""
# The game's name, players' names, the labels of pegs and of levels, and the server's address.
NOT_ENGLISH = r"Code Breaker|Ada|\b(Re|Ye|Bl|Or|Pu|Gr|Br)\b|http\S+|--host"


def test_every_screen_of_a_small_phone_shows_no_english_and_cuts_nothing_off(visit, server):
    room = Room(server, rounds=2)
    cookies = [
        {"name": name, "value": value, "url": server.url} for name, value in room.join("Ada").http.cookies.items()
    ]
    room.do("next")

    def prepare(page):
        page.context.add_cookies(cookies)
        page.context.route("**/words/en/*.json", translate)

    player = visit("seed/classic/a", before=prepare, viewport=SMALL_PHONE["viewport"])
    page, found = player.page, {}
    game_id = page.request.get(server.url + room.path).json()["game_id"]

    def look(name, until="h1"):
        page.locator(until).first.wait_for()
        expect(page.locator(".waiting, [aria-busy]")).to_have_count(0)
        if faults := page.evaluate(FAULTS, NOT_ENGLISH):
            found[name] = faults

    def look_in_dialog(name, until="dialog"):
        look(name, until)
        page.keyboard.press("Escape")

    player.type((1, 1, 2, 2), (3, 4, 5, 5))
    look("a game and how to play", "#how-to-play")
    player.press(said("board.hint"))
    look("a hint", ".hints .answer")
    player.press(said("hints.close_hints"))
    player.press(said("board.notes"))
    look("notes", ".notes-table")
    player.press(said("board.done"))
    player.type(new_game(seed="a").secret)
    look("a result", ".result")
    player.press(said("board.review"))
    look_in_dialog("a review", ".reviewed")
    page.locator(".level-button").click()
    look_in_dialog("the levels", ".picker")
    player.press(said("menu.menu"))
    look("the menu", "dialog")
    player.press(said("menu.settings"))
    look_in_dialog("settings", "dialog select")

    boards = ["play/ladder-extreme", "play/timed-hard", "play/arena-hard", "daily/digits-bulls", "offline/timed-easy"]
    boards.append("play/5x8-max2-exact")
    for place in [*boards, f"rooms/{room.code}/play"]:
        player.go(place)
        player.type(range(1, player.slots.count() + 1))
        look(place)
        if faults := misfits(player, BOARD, [(320, 568)]):
            found[f"the board of {place}"] = faults[320, 568]
    room.do("end")
    others = [
        *("challenge", "two-players", "retry/classic", "first-steps", "practice", "progress"),
        *("statistics/classic", "leaderboards", "reviews"),
        *(f"replay/{game_id}", "account", "assist", "rooms", "rooms/BBBBBB"),
        *(f"rooms/{room.code}{part}" for part in ("", "/rounds/1", "/projector")),
        *(f"puzzles{part}" for part in ("", "/2/lesson/1", "/2/path/1", "/daily", "/2/sheet/classic/1/4/a/steps")),
    ]
    for place in others:
        player.go(place)
        look(place)
    player.go("first-steps/4")
    page.keyboard.type("123\n")
    look("counts that can be pressed", ".earning")
    player.go("puzzles/2/path/1")
    player.press(said("board.resign"))
    player.press(said("board.resign"))
    player.press(said("puzzles.walkthrough"))
    look_in_dialog("a walkthrough", "dialog .given")
    player.go("practice")
    look("a deck", ".deck-card")
    page.locator(".deck-card").last.click()
    look("a card", ".exercise")
    player.press(said("practice.show_me"))
    look("a card's end", ".exercise .result")
    player.go("assist")
    player.press(said("real_board.paste_rows"))
    player.dialog.get_by_role("textbox").fill("1122: 1,0\n3345: 2,1\n4456: 1\n¿?")
    look_in_dialog("pasted rows", ".as-read table")
    player.go("rooms")
    player.press(said("room_setup.make_the_room"))
    look("a host's room", ".room-invitation")
    player.press(said("room.manage_players"))
    look("a host's players", ".room-roster-actions")
    assert {place.split("/")[0] for place in ["seed", *boards, *others]} >= ROUTES
    assert not found, json.dumps(found, indent=1, ensure_ascii=False)


def test_the_browsers_language_is_the_only_one_kept_and_settings_changes_it_in_mid_game(visit, tmp_path, monkeypatch):
    english = json.loads((catalogue.FOLDER / "en.json").read_bytes())
    greek = {
        "language": {"name": "Ελληνικά", "tag": "el"},
        "board": {"hint": "Βοήθεια"},
        "menu": {"settings": "Ρυθμίσεις"},
        "coach": {"codes_left": "Μένουν {n}."},
    }
    for name, groups in (("en", english), ("el", greek)):
        (tmp_path / f"{name}.json").write_text(json.dumps(groups))
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    export_site.command(tmp_path / "public")
    asked = []
    kept = """caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
        .then((all) => all.flatMap(({ url }) => url.split("/words/").slice(1)).sort())"""

    with static_host(tmp_path / "public") as url:
        listen = lambda page: page.context.on("request", lambda request: asked.append(request.url))  # noqa: E731
        player = visit("seed/classic/a", url=url, locale="el-CY", service_workers="allow", before=listen).installed()
        expect(player.page.locator("html")).to_have_attribute("lang", "el")
        player.type((1, 1, 2, 2))
        player.place(3)
        player.press("Βοήθεια")
        player.press("Codes left")
        expect(player.page.locator(".hints .answer")).to_contain_text("Μένουν")
        player.until(kept, ["el/first.json", "el/rest.json"])
        assert not [address for address in asked if "/words/en/" in address]

        other = player.second_tab()
        other.press("Resign")
        player.press("Ρυθμίσεις")
        player.dialog.get_by_label("Language").select_option("en")
        expect(player.page.locator("html")).to_have_attribute("lang", "en-GB")
        expect(player.dialog.get_by_label("Language")).to_be_focused()
        expect(other.dialog).to_have_count(0)
        player.press("Close")
        expect(player.rows).to_have_count(1)
        player.expect_draft("yellow empty empty empty")
        expect(player.page.locator(".hints .answer")).to_contain_text("codes are left")
        player.until(kept, ["en/first.json", "en/rest.json"])

    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload()
    player.press("Settings")
    player.dialog.get_by_label("Language").select_option("el")
    expect(player.dialog.get_by_role("alert")).to_contain_text("could not be fetched")
    expect(player.dialog.get_by_label("Language")).to_have_value("en")
