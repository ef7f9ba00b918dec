"""The limits on what a visitor may ask, and that one visitor cannot use up those of others at the same address."""

import asyncio
import itertools
from contextlib import closing
from pathlib import Path

import pytest

from codebreaker.server.connections import CLAIM
from codebreaker.server.gate import Gate
from codebreaker.server.rates import Allowance
from codebreaker.service.rooms.background import review_games
from codebreaker.store.database import Database
from codebreaker.store.location import read_location
from tests.support.databases import sql
from tests.support.players import Agent, at_once, ok, proof, refused, unused_name
from tests.support.rooms import ROOMS, Room
from tests.support.servers import running_server

MOVES, KILOBYTES = 12, 60
ME, GAMES, LEVEL = "/api/v1/me", "/api/v1/games", {"level": "timed-easy"}

_addresses = (f"203.0.113.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def limited():
    """Loopback is its trusted proxy, so each test can come from an address of its own."""
    rates = {"REGISTRATION": "3/hour", "MOVE": f"{MOVES}/hour", "WRONG_CODE": "3/day", "STORAGE": f"{KILOBYTES}/day"}
    env = {f"CODEBREAKER_{name}_RATE": rate for name, rate in rates.items()}
    with running_server(env=env | {"CODEBREAKER_TRUSTED_PROXIES": "127.0.0.1"}) as server:
        yield server
        assert "fault" not in server.log()


@pytest.fixture
def school(limited):
    """Makes browsers that share one address."""
    headers, made = {"X-Forwarded-For": next(_addresses)}, []

    def browser():
        made.append(limited.client(headers=headers))
        return made[-1]

    yield browser
    for http in made:
        http.close()


def until_refused(http, method, path, cookies=lambda: None, **request):
    """How many requests succeed in a row. `cookies` sets up the browser before each."""
    for count in range(1000):
        cookies()
        if not (response := http.request(method, path, **request)).is_success:
            assert refused(response) == (429, "rate_limited")
            return count
    raise AssertionError("There is no limit.")


def new_room(host):
    return f"{ROOMS}/{ok(host.post(ROOMS, json={'rounds': 1}))['code']}"


def register_from(server, address):
    with server.client(headers={"X-Forwarded-For": address}) as http:
        return http.post("/api/v1/agents/register", json={"name": unused_name()})


def test_refused_requests_spend_nothing(school):
    visitor = school()
    for _ in range(2 * MOVES):
        assert visitor.put(f"{ME}/name", json={}).status_code == 400
        assert visitor.post(GAMES, json={"level": "classic"}).status_code == 400
    assert until_refused(visitor, "POST", GAMES, visitor.cookies.clear, json=LEVEL) == 3


def test_a_visitor_with_one_cookie_uses_up_only_their_own_allowance(school):
    visitor, teacher, pupil = school(), school(), school()
    ok(visitor.post(GAMES, json=LEVEL))
    assert until_refused(visitor, "POST", ROOMS) == 3
    assert until_refused(visitor, "GET", ME) == MOVES
    ok(pupil.post(f"{new_room(teacher)}/join", json={"name": "Ada"}))


def test_a_visitor_with_no_cookie_stops_nobody_from_joining_and_one_who_is_refused_gets_in_next_time(school):
    visitor, teacher, pupil = school(), school(), school()
    assert until_refused(visitor, "POST", GAMES, visitor.cookies.clear, json=LEVEL) == 3
    assert until_refused(visitor, "POST", ROOMS, visitor.cookies.clear) == 1  # A new player and a room are two.
    assert until_refused(visitor, "GET", ME, visitor.cookies.clear) == MOVES
    assert refused(teacher.post(ROOMS)) == (429, "rate_limited")
    ok(pupil.post(f"{new_room(teacher)}/join", json={"name": "Ada"}))


@pytest.mark.parametrize("flooded", ["players", "places", "requests"])
def test_made_up_cookies_use_up_half_an_address_and_stop_no_player_and_no_join(school, flooded):
    visitor, teacher, player, pupil = school(), school(), school(), school()
    for browser in (visitor, teacher, player):
        ok(browser.post(ME))
    room, own = (f"{ROOMS}/{ok(host.post(ROOMS, json={'rounds': 10}))['code']}" for host in (teacher, visitor))

    def made_up():
        visitor.cookies, body["name"] = {"codebreaker_player": unused_name()[-12:]}, unused_name()

    body = {}
    if flooded == "players":
        assert until_refused(visitor, "POST", ME, made_up) == 5 * 3 - 5  # Three players and two rooms.
    elif flooded == "places":
        # Their own room's host gives them one share of the reserve.
        assert 10 < until_refused(visitor, "POST", f"{own}/join", made_up, json=body) <= 6 * KILOBYTES // 21
        until_refused(visitor, "POST", GAMES, made_up, json=LEVEL)
    else:
        assert until_refused(visitor, "GET", ME, made_up) == 5 * MOVES - 3
    ok(pupil.post(f"{room}/join", json={"name": "Ada"}))
    ok(teacher.post(f"{room}/next"))
    ok(pupil.post(f"{GAMES}/{ok(pupil.get(room))['game_id']}/guesses", json={"row": 1, "guess": "1122"}))
    ok(player.post(GAMES, json=LEVEL))
    new_room(teacher)


def test_made_up_cookies_that_have_the_rooms_code_stop_neither_its_host_nor_its_members(school):
    visitor, teacher, pupil = school(), school(), school()
    room = new_room(teacher)
    ok(pupil.post(f"{room}/join", json={"name": "Ada"}))

    def made_up():
        visitor.cookies = {"codebreaker_player": unused_name()[-12:]}

    assert until_refused(visitor, "GET", room, made_up) == 6 * MOVES - 1  # The pupil's joining was one.
    ok(teacher.post(f"{room}/next"))
    assert ok(pupil.get(room))["state"] == "playing"


def test_however_many_guests_one_pupil_becomes_they_leave_the_reserve_to_others(school):
    teacher, guests = school(), [school() for _ in range(12)]
    room = new_room(teacher)
    for number, guest in enumerate(guests):
        ok(guest.post(f"{room}/join", json={"name": f"Ada {number}"}))
    assert sum(until_refused(guest, "GET", ME) for guest in guests) == 6 * MOVES - len(guests)
    ok(teacher.post(f"{room}/next"))


def test_past_the_limit_on_wrong_codes_a_right_one_is_answered_as_slowly_as_a_wrong_one_except_to_members(
    limited, school
):
    teacher, guesser, pupil, phone = school(), school(), school(), school()
    room = new_room(teacher)
    key = ok(teacher.post(f"{ME}/recovery-key"))["recovery_key"]
    for route in ("", "/events", "/qr.svg"):
        assert refused(guesser.get(f"{ROOMS}/AAAAAA{route}")) == (404, "room_not_found")
    asked = (
        lambda: guesser.get(f"{ROOMS}/AAAAAA"),
        lambda: pupil.post(f"{room}/join", json={"name": "Ada"}),
        lambda: phone.post(f"{ME}/sign-in", json={"code": key}),
        lambda: teacher.get(room),
    )
    *strangers, member = at_once(len(asked), lambda number: asked[number]())
    assert [response.status_code for response in (*strangers, member)] == [429, 200, 200, 200]
    assert all(response.elapsed.total_seconds() > 1.9 for response in strangers)
    limited.mark_log()
    # The member was not held back with them.
    assert limited.log().rindex(f"GET {ROOMS}/{{code}} 200") < limited.log().rindex(f"GET {ROOMS}/{{code}} 429")


def test_what_an_agent_stores_is_bounded_and_its_game_in_play_goes_on(limited):
    def size():
        sql(limited.db, "PRAGMA wal_checkpoint(TRUNCATE)")
        return Path(limited.db).stat().st_size

    agent, before = Agent(limited, key=ok(register_from(limited, next(_addresses)))["api_key"]), size()
    with closing(agent.http):
        ended = agent.new()["game_id"]
        agent.act("RRRR; resign")
        agent.new()
        reviews = [agent.post("finish", game_id=ended, review="🎲" * 2000).status_code for _ in range(8)]
        assert reviews == [200] * 3 + [429] * 5
        assert len(agent.act("RRRR")["rows"]) == 1
    assert size() - before < 1000 * KILOBYTES


def test_joining_a_room_pays_for_all_its_games_and_a_room_for_its_rounds(school):
    teacher, pupil = school(), school()
    ok(pupil.post(GAMES, json=LEVEL))
    rooms = [ok(teacher.post(ROOMS, json={"rounds": 20}))["code"] for _ in range(2)]
    joins = [pupil.post(f"{ROOMS}/{code}/join", json={"name": "Ada"}).status_code for code in rooms]
    assert joins == [200, 429]


def test_a_429_comes_after_401_and_before_428_and_spends_no_puzzle(limited):
    agent = Agent(limited, key=ok(register_from(limited, "192.0.2.1"))["api_key"])
    agent.http.headers["X-Forwarded-For"] = "192.0.2.1"
    headers = proof([agent.new() for _ in range(MOVES)][-1]["agent_check"])
    response = agent.post("act", headers, command="RRRR")
    assert refused(response) == refused(agent.post("act", {})) == (429, "rate_limited")
    assert 1 <= int(response.headers["retry-after"]) <= 3600
    assert refused(agent.post("act", {"Authorization": "Bearer nobody"})) == (401, "key_invalid")
    ok(agent.post("act", headers | {"X-Forwarded-For": "192.0.2.2"}, command="RRRR"))


def test_registration_is_limited_for_an_address_whatever_it_claims_before_the_proxy(limited):
    statuses = [register_from(limited, f"198.51.100.{n}, 192.0.2.3").status_code for n in range(4)]
    assert statuses == [201, 201, 201, 429]


def test_an_allowance_comes_back_evenly_and_when_retry_after_says():
    allowance, waits = Allowance("2/minute"), []
    for now in (0, 0, 10.5, 29.9, 30, 31, 500, 500, 500):
        waits.append(allowance.seconds_to_wait({"a": 1}, 1, now))
        allowance.charge({"a": 1}, 0 if waits[-1] else 1, now)
    assert waits == [0, 0, 20, 1, 0, 29, 0, 0, 30]


def test_one_visitors_many_requests_do_not_all_run_before_anothers_one():
    served = []

    async def app(scope, receive, send):
        served.append(scope["client"][0])

    async def no_body():
        return {"type": "http.request"}

    def request_from(address):
        return {"type": "http", "method": "GET", "client": [address], "headers": [], "state": {CLAIM: lambda _: None}}

    async def all_at_once(gate):
        await asyncio.gather(*(gate(request_from(each), no_body, None) for each in ["greedy"] * 50 + ["pupil"]))

    asyncio.run(all_at_once(Gate(app, None)))
    assert served.index("pupil") <= 2


def test_rooms_take_turns_to_have_their_games_reviewed():
    reviewed = []

    class Coach:
        async def review(self, level, rows):
            reviewed.append(level.id)
            return {"loss": 0, "luck": 0}

    async def review_all(db):
        with closing(Database(read_location(db))) as database:
            await review_games(database, Coach())

    with running_server() as server:
        for level, rounds in (("classic", 4), ("digits-lock", 1)):
            room = Room(server, level=level, rounds=rounds)
            ada = room.join("Ada")
            for _ in range(rounds):
                room.do("next")
                ada.win_in(1)
        server.stop()
        sql(server.db, "UPDATE room_games SET review_at = game_id")
        asyncio.run(review_all(server.db))
    assert reviewed == ["classic", "digits-lock", "classic", "classic", "classic"]


def test_an_ipv6_network_counts_as_one_address(limited):
    assert [register_from(limited, f"2001:db8::{n}").status_code for n in range(4)] == [201, 201, 201, 429]
    assert register_from(limited, "2001:db8:0:1::1").status_code == 201


def test_behind_an_https_proxy_the_cookie_is_secure(limited):
    with limited.client(headers={"X-Forwarded-For": "192.0.2.4", "X-Forwarded-Proto": "https"}) as http:
        assert "; Secure" in http.post("/api/v1/games", json={"level": "timed-easy"}).headers["set-cookie"]


def test_forwarded_addresses_are_ignored_unless_the_proxy_is_configured():
    with running_server(env={"CODEBREAKER_REGISTRATION_RATE": "2/hour"}) as server:
        assert [register_from(server, f"192.0.2.{n}").status_code for n in range(3)] == [201, 201, 429]
