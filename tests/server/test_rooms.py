import time
from contextlib import closing
from pathlib import Path

import pytest

from codebreaker.store import room_totals
from codebreaker.store.connection import Connection
from codebreaker.store.location import read_location
from tests.support.databases import sql
from tests.support.players import Agent, ok, refused
from tests.support.rooms import ROOMS, Room

DAY = 24 * 60 * 60


def test_people_and_an_agent_race_on_the_same_secrets_and_are_ranked_by_wins_then_guesses_then_time(server):
    room = Room(server, level="classic", rounds=2, pace="live")
    ada, bot, cy, di = room.join("Ada"), room.join("Bot", agent=True), room.join("Cy"), room.join("Di")
    assert (ada.view()["state"], ada.view()["round"], ada.view()["game_id"]) == ("waiting", 0, None)
    room.do("next")
    ada.win_in(3), bot.win_in(2), di.win_in(1)
    assert room.table("wins", "rows", "finished")[:3] == [("Ada", 0, 3, True), ("Bot", 0, 2, True), ("Cy", 0, 0, False)]
    cy.win_in(3)
    assert (room.view()["state"], room.view()["round"]) == ("waiting", 1)
    room.do("next")
    ada.win_in(1), bot.win_in(1), di.resign()
    room.pass_time(60)
    cy.win_in(1)
    assert room.view()["state"] == "closed"
    assert room.table("kind", "rank", "wins", "losses", "guesses") == [
        ("Bot", "agents", 1, 2, 0, 3),
        ("Ada", "people", 2, 2, 0, 4),
        ("Cy", "people", 3, 2, 0, 4),
        ("Di", "people", 4, 1, 1, 1),
    ]
    first = ok(server.client().get(f"{room.path}/rounds/1"))
    assert first["secret"] == room.secret(1) == first["games"][0]["rows"][0]["guess"]
    assert [game["guesses"] for game in first["games"]] == [1, 2, 3, 3]
    assert refused(room.host.post(f"{room.path}/next")) == (409, "room_closed")


def test_a_room_on_an_exact_only_level_shows_nobody_a_misplaced_count(server):
    room = Room(server, level="3x4-exact", rounds=1, pace="live")
    members = room.join("Ada"), room.join("Bot", agent=True)
    room.rig("123")
    room.do("next")
    for member in members:
        assert ok(member.guess("132"))["rows"] == [{"guess": "132", "exact": 1, "misplaced": None}]
        member.guess("123")
    games = ok(server.client().get(f"{room.path}/rounds/1"))["games"]
    assert {row["misplaced"] for game in games for row in game["rows"]} == {None}
    assert [line["wins"] for line in room.sheet()] == ["1", "1"]


def test_credit_for_skill_and_luck_goes_by_the_mean_among_those_with_most_games_played_out(server):
    room = Room(server, rounds=2)
    ada, ben, cy, quitter = (room.join(name) for name in ("Ada", "Ben", "Cy", "Quitter"))
    room.do("next"), ada.win_in(1), ben.win_in(2), cy.win_in(3), quitter.win_in(1)
    room.do("next"), ada.win_in(1), ben.win_in(2), cy.win_in(3), quitter.resign()
    while room.view()["reviewing"]:  # This server has no coach, so it soon gives up.
        time.sleep(0.1)
    assert room.view()["best_play"] == room.view()["luckiest"] == []
    location = read_location(server.db)
    for member, loss, luck in ((ada, "round", 2), (ben, 0.25, 1), (cy, 0.251, -1), (quitter, 0, 9)):
        won = f"member_id = {member.id} AND game_id IN (SELECT id FROM games WHERE outcome = 'won')"
        sql(server.db, f"UPDATE room_games SET loss = {loss}, luck = {luck} WHERE {won}")
        with closing(Connection(location)) as connection, connection.transaction():
            room_totals.recount(connection, member.id)
    assert room.table("loss") == [("Ada", 1.5), ("Ben", 0.25), ("Cy", 0.25), ("Quitter", 0)]
    assert (room.view()["best_play"], room.view()["luckiest"]) == ([ben.id, cy.id], [ada.id])


def test_a_late_joiner_plays_the_round_in_progress_and_has_lost_those_before(server):
    room = Room(server, rounds=3)
    ada = room.join("Ada")
    room.do("next"), ada.win_in(1), room.do("next")
    late = room.join("Late")
    ada.win_in(2)
    assert room.view()["state"] == "playing"
    late.win_in(1)
    assert room.table("wins", "losses") == [("Ada", 2, 0), ("Late", 1, 1)]


def test_a_round_out_of_time_is_a_loss_but_one_that_the_host_ends_is_not(server):
    room = Room(server, rounds=3, seconds=600)
    ada, bot = room.join("Ada"), room.join("Bot", agent=True)
    assert 590 < room.do("next")["seconds_left"] <= 600
    ada.win_in(1)
    game_id = bot.view()["game_id"]
    room.pass_time(601)
    assert refused(bot.agent.post("act", command=f"guess {room.secret(1)}", game_id=game_id)) == (409, "game_over")
    assert room.table("wins", "losses") == [("Ada", 1, 0), ("Bot", 0, 1)]
    room.do("next"), bot.win_in(2), room.do("end")
    assert room.table("wins", "losses") == [("Ada", 1, 0), ("Bot", 1, 1)]
    assert refused(ada.guess(room.secret(2))) == (409, "game_over")
    cuts = [ok(ada.http.get(f"{room.path}/rounds/{number}"))["games"][1]["cut_short"] for number in (1, 2)]
    assert cuts == ["time", "host"]


def test_a_repeated_start_or_end_that_names_its_round_touches_no_other(server):
    room = Room(server, rounds=3)
    room.join("Ada")
    room.do("next", round=1), room.do("next", round=1)
    assert refused(room.host.post(f"{room.path}/next")) == (409, "round_in_play")
    room.do("end", round=1)
    assert room.do("next", round=1)["state"] == "waiting"
    assert refused(room.host.post(f"{room.path}/next", json={"round": 3})) == (409, "wrong_round")
    room.do("next", round=2)
    assert room.do("end", round=1)["state"] == "playing"


def test_at_their_own_pace_each_member_goes_through_alone_until_the_room_closes(server):
    room = Room(server, rounds=2, pace="own", days=3)
    bot, ada = room.join("Bot", agent=True), room.join("Ada", pause=True)
    assert bot.win_in(2)["next"].startswith(f"GET {room.path} ")
    bot.win_in(1)
    assert (bot.view()["round"], bot.view()["game_id"], ada.view()["game_id"]) == (2, None, None)
    ok(ada.http.post(f"{room.path}/next"))
    assert ada.resign()["secret"] == ada.secret()
    assert (ada.view()["game_id"], ada.view()["rounds_counted"]) == (None, 1)
    assert room.table("wins", "losses") == [("Bot", 2, 0), ("Ada", 0, 1)]
    room.pass_time(3 * DAY)
    assert (room.view()["state"], room.table("wins", "losses")) == ("closed", [("Bot", 2, 0), ("Ada", 0, 2)])
    assert refused(server.client().post(f"{room.path}/join", json={"name": "Cy"})) == (409, "room_closed")


def test_at_their_own_pace_each_members_round_has_its_own_time_limit(server):
    room = Room(server, rounds=2, pace="own", seconds=600)
    ada = room.join("Ada")
    room.pass_time(400)
    cy = room.join("Cy")
    room.pass_time(201)
    assert (ada.view()["round"], cy.view()["round"]) == (2, 1)
    assert cy.view()["seconds_left"] < 400 < ada.view()["seconds_left"]


def test_a_rooms_game_keeps_apart_from_a_players_other_games_and_from_the_leaderboards(server):
    room = Room(server, level="arena-standard", rounds=1)
    bot, ada = room.join("Bot", agent=True), room.join("Ada")
    own = bot.agent.new()["game_id"]
    room.do("next")
    assert bot.agent.state()["game_id"] == own
    bot.agent.new(), ok(ada.http.post("/api/v1/games", json={"level": "arena-standard"}))
    assert bot.game()["outcome"] is ada.game()["outcome"] is None
    game_id = ada.view()["game_id"]
    assert refused(ada.http.post(f"/api/v1/games/{game_id}/hint")) == (403, "no_hints")
    assert refused(ada.http.post("/api/v1/coach/hint", json={"game_id": game_id})) == (403, "no_hints")
    assert bot.win_in(1)["ranked"] is ada.win_in(1)["ranked"] is False
    assert bot.agent.standing() is None


@pytest.mark.parametrize("level", ["digits-bulls", "5x7-max1-strict"])
def test_a_strict_level_binds_a_rooms_games(server, level):
    room = Room(server, level=level, rounds=1)
    ada = room.join("Ada")
    room.do("next")
    assert refused(ada.guess("1" * room.level.pegs))[0] == 400
    assert ada.win_in(2)["secret"] == room.secret(1)


def test_only_the_host_runs_the_room_whoever_has_its_code(server):
    room = Room(server, host=Agent(server).http)
    ada, cy = room.join("Ada"), room.join("Cy")
    controls = [("POST", "next"), ("POST", "end"), ("POST", "close"), ("PUT", "lock"), ("DELETE", "lock")]
    controls += [("PUT", f"members/{cy.id}/name"), ("DELETE", f"members/{cy.id}"), ("GET", "results.csv")]
    controls += [("GET", "members"), ("POST", "remove"), ("POST", "let-back-in")]
    bodies = {
        "remove": {"members": [cy.id]},
        "let-back-in": {"members": [cy.id]},
        f"members/{cy.id}/name": {"name": "X"},
    }
    for http in (ada.http, server.client()):
        for method, control in controls:
            response = http.request(method, f"{room.path}/{control}", json=bodies.get(control))
            assert refused(response) == (403, "not_the_host")
    elsewhere = Room(server)
    assert refused(elsewhere.host.delete(f"{elsewhere.path}/members/{cy.id}")) == (404, "member_not_found")
    assert refused(elsewhere.host.post(f"{elsewhere.path}/next", headers={"Origin": "http://a.test"}))[0] == 403
    assert refused(server.client().get(room.path, headers={"Authorization": "Bearer no"})) == (401, "key_invalid")


def test_a_name_is_unique_in_its_room_alone_and_the_hosts_renaming_stays(server):
    room = Room(server)
    ada, cy = room.join("Ada"), room.join("Cy")
    Room(server).join("Ada")
    assert ok(ada.http.get("/api/v1/me"))["name"] is None
    assert refused(server.client().post(f"{room.path}/join", json={"name": " ADA"})) == (409, "name_taken")
    assert refused(room.host.put(f"{room.path}/members/{cy.id}/name", json={"name": "ada"})) == (409, "name_taken")
    ok(room.host.put(f"{room.path}/members/{ada.id}/name", json={"name": "ADA L"}))
    ok(ada.http.post(f"{room.path}/join", json={"name": "Ada"}))
    assert room.table() == [("ADA L",), ("Cy",)]


def test_a_removed_member_holds_nobody_up_and_comes_back_to_their_own_game_unless_the_room_is_locked(server):
    room = Room(server, rounds=2)
    ada, cy = room.join("Ada"), room.join("Cy")
    room.do("next")
    game_id = ok(cy.guess(room.miss(1)))["game_id"]
    ok(room.host.delete(f"{room.path}/members/{cy.id}")), ok(room.host.put(f"{room.path}/lock"))
    assert refused(cy.http.post(f"/api/v1/games/{game_id}/resign")) == (404, "not_a_member")
    assert refused(cy.http.post(f"{room.path}/join", json={"name": "Cy"})) == (409, "room_locked")
    ok(room.host.delete(f"{room.path}/lock"))
    assert ok(cy.http.post(f"{room.path}/join", json={"name": "Cy"}))["game_id"] == game_id
    ada.win_in(1)
    assert ok(cy.http.delete(f"{room.path}/members/{cy.id}"))["state"] == "waiting"
    assert room.table("wins", "status") == [("Ada", 1, "present"), ("Cy", 0, "left")]
    ok(room.host.delete(f"{room.path}/members/{cy.id}"))
    assert room.table("wins") == [("Ada", 1)]
    assert refused(cy.http.get(f"/api/v1/replays/{game_id}")) == (404, "game_not_found")
    ok(cy.http.post(f"{room.path}/join", json={"name": "Cy"}))
    assert room.table("losses") == [("Ada", 0), ("Cy", 1)]
    assert ok(cy.http.get(f"/api/v1/replays/{game_id}"))["player"]["name"] == "Cy"


def test_a_rematch_is_one_request_each_and_keeps_the_plan_the_names_and_the_lock(server):
    room = Room(server, level="ladder-easy", rounds=1, seconds=600)
    ok(room.host.post(f"{room.path}/join", json={"name": "Host"}))
    ada = room.join("Ada")
    ok(room.host.put(f"{room.path}/lock"))
    assert refused(room.host.post(f"{room.path}/rematch")) == (409, "no_rematch")
    room.do("close")
    assert refused(ada.http.post(f"{room.path}/rematch")) == (409, "no_rematch")
    code = room.do("rematch")["code"]
    assert room.do("rematch")["code"] == ada.view()["rematch"] == code != room.code
    assert refused(server.client().post(f"{room.path}/rematch")) == (404, "not_a_member")
    again = ok(ada.http.post(f"{room.path}/rematch"))
    assert (again["code"], again["level"], again["seconds"], again["locked"]) == (code, "ladder-easy", 600, True)
    assert [entry["name"] for entry in again["standings"]] == ["Host", "Ada"]
    assert [each["code"] for each in ok(ada.http.get(ROOMS))["rooms"]] == [code, room.code]


def test_a_member_whose_name_is_taken_in_the_rematch_gives_another_lock_or_no_lock(server):
    room = Room(server, rounds=1)
    ada = room.join("Ada")
    room.do("close")
    following = f"{ROOMS}/{room.do('rematch')['code']}"
    ok(server.client().post(f"{following}/join", json={"name": "ada"}))
    ok(room.host.put(f"{following}/lock"))
    assert refused(ada.http.post(f"{room.path}/rematch")) == (409, "name_taken")
    again = ok(ada.http.post(f"{room.path}/rematch", json={"name": "Ada L"}))
    assert [entry["name"] for entry in again["standings"]] == ["ada", "Ada L"]


def test_a_puzzles_rows_are_not_guesses_in_an_agents_board_or_in_the_replay(server):
    room = Room(server, level="digits-lock", rounds=1)
    room.rig("042", given=["682", "614", "206"])
    bot = room.join("Bot", agent=True)
    room.do("next")
    yours = room.level.max_rows - 3
    assert bot.game()["board_text"].endswith(f"Guesses left: {yours} of {yours}")
    won = bot.win_in(2)
    assert "The puzzle gives the 3 rows above, and only one code fits.\nRow 4: " in won["board_text"]
    assert "Won in 2 guesses." in won["board_text"]
    replay = ok(bot.http.get(f"/api/v1/replays/{won['game_id']}"))
    assert (len(replay["rows"]), replay["given"]) == (5, 3)


def test_a_puzzle_earns_no_points_for_an_agent_a_person_or_a_replay(server):
    room = Room(server, level="arena-standard", rounds=1)
    room.rig("RGBY", given=["RGBO"])
    bot, ada = room.join("Bot", agent=True), room.join("Ada")
    room.do("next")
    resigned, won = bot.resign(), ada.win_in(1)
    replay = ok(bot.http.get(f"/api/v1/replays/{won['game_id']}"))
    assert (resigned["score"], won["points"], replay["points"]) == (0, 0, 0)


def test_a_code_is_read_in_any_case_and_spacing_and_leads_to_a_link_and_a_qr_code(server):
    room, http = Room(server), server.client()
    assert ok(http.get(f"{ROOMS}/ {room.code[:3].lower()}-{room.code[3:]}"))["code"] == room.code
    assert ok(http.get(f"{room.path}/invitation")) == {
        "link": f"{server.url}/#/rooms/{room.code}",
        "this_machine_only": True,
    }
    assert http.get(f"{room.path}/qr.svg").headers["content-type"] == "image/svg+xml"
    assert refused(http.get(f"{ROOMS}/%00é")) == (404, "room_not_found")


@pytest.mark.parametrize(
    "plan",
    [
        *({"rounds": 0}, {"rounds": 21}, {"rounds": True}, {"pace": "fast"}, {"level": "x"}, {"days": 31}),
        *({"round": 5}, {"difficulty": "hard"}),
    ],
)
def test_a_plan_past_the_limits_or_with_an_unknown_field_is_refused(server, plan):
    assert refused(server.client().post(ROOMS, json=plan))[0] == 400


def test_names_and_codes_stay_text_in_the_spreadsheet(server):
    room = Room(server, level="digits-lock", rounds=1)
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "007", "May 5", "TRUE", "\uff1da", 'Zoë "Z", 李;=1', "May"]
    members = [room.join(name) for name in names]
    room.rig("042")
    room.do("next")
    members[0].win_in(2)
    room.do("end")
    response = room.host.get(f"{room.path}/results.csv")
    assert response.content.startswith(b'\xef\xbb\xbf"name"')
    lines = room.sheet()
    assert [line["name"] for line in lines] == [f"'{name}" for name in names[:-2]] + names[-2:]
    secret = f"[{' '.join(room.secret(1))}]"
    assert (lines[0]["wins"], lines[0]["round 1 result"], lines[0]["round 1 secret"]) == ("1", "won", secret)
    assert lines[0]["round 1 rows"] == f"[{' '.join(room.miss(1))}] / {secret}"
    assert (lines[1]["losses"], lines[1]["round 1 result"]) == ("0", "ended by the host")


def test_a_room_goes_with_its_games_thirty_days_after_it_closes_and_is_erased_a_week_later(server):
    room = Room(server, rounds=1)
    ada = room.join("Ada")
    room.do("next")
    replay = f"/api/v1/replays/{ada.win_in(1)['game_id']}"
    room.pass_time(29 * DAY)
    ok(ada.http.get(room.path)), ok(ada.http.get(replay))
    room.pass_time(DAY)
    assert refused(ada.http.get(room.path)) == (404, "room_not_found")
    assert refused(ada.http.get(replay)) == (404, "game_not_found")
    stored = f"SELECT id FROM rooms WHERE code = '{room.code}'"
    while sql(server.db, f"{stored} AND found_due_at IS NULL"):
        time.sleep(0.1)
    assert sql(server.db, stored)
    room.pass_time(7 * DAY)
    while sql(server.db, stored):
        time.sleep(0.1)
    assert not sql(server.db, f"SELECT id FROM room_members WHERE id = {ada.id}")


def test_the_manual_names_every_field_of_a_room(server):
    manual, room = (Path(__file__).parents[2] / "docs" / "rooms.md").read_text("utf-8"), Room(server, pace="own")
    view = room.join("Ada").view()
    assert [name for name in (*view, *view["standings"][0], *view["last_game"]) if f"`{name}`" not in manual] == []
