"""The database's clock jumps, and servers stop. Here that clock stands wherever a test puts it."""

import asyncio
from contextlib import closing
from functools import partial

import pytest

from codebreaker import CodeBreakerError, get_level, write_code
from codebreaker.service import accounts, agent_play, people_play
from codebreaker.service.accounts import Caller
from codebreaker.service.agent_check import Checker
from codebreaker.service.rooms import finding, hosting, joining, rounds, views
from codebreaker.service.upkeep import Upkeep
from codebreaker.store import clock, rooms
from codebreaker.store.connection import Connection
from codebreaker.store.database import Database
from codebreaker.store.location import read_location
from codebreaker.store.rooms import Plan, Round
from codebreaker.store.schema import prepare
from codebreaker.store.sqlite import SqliteFile
from tests.support.audit import audit
from tests.support.databases import KINDS, empty_database, sql
from tests.support.rooms import secret_of_game

HOUR, DAY = 3600, 86_400
HOST, ADA, BEN = (Caller.holding("people", name) for name in ("host", "Ada", "Ben"))


class World:
    """The service with no server round it. It does a server's chores whenever time passes."""

    def __init__(self, db, connection):
        self.db, self.connection, self.seconds, self.code = db, connection, 1_800_000_000, None

    def do(self, work, *arguments, **options):
        with self.connection.transaction():
            return work(self.connection, *arguments, **options)

    def jump(self, seconds):
        self.seconds += seconds
        if not isinstance(read_location(self.db), SqliteFile):
            time = f"to_timestamp({self.seconds})"
            sql(self.db, f"CREATE OR REPLACE FUNCTION public.clock_timestamp() RETURNS timestamptz RETURN {time}")

    def chores(self, *, starting=False):
        self.do(clock.tick, starting=starting)
        for code in self.do(rooms.due):
            self.do(rounds.locked, code)

    def run(self, seconds):
        for _ in range(seconds // 2):
            self.jump(2), self.chores()

    def room(self, pace, seconds=None, count=1):
        drawn = [Round((1, 2, 3, 4))] * count * (pace == "live")
        self.code = self.do(hosting.create, HOST, Plan("classic", pace, count, seconds, None, 7), drawn)["code"]
        for caller, name in ((ADA, "Ada"), (BEN, "Ben")):
            self.change(caller, partial(joining.join, text=name, pauses=True))
        for starter in [HOST] if pace == "live" else [ADA, BEN]:
            self.change(starter, partial(hosting.start_next, number=1))

    def change(self, caller, change):
        return self.do(hosting.apply, caller, self.code, change, enrol=True)

    def view(self, caller=HOST):
        return self.do(views.room_view, *self.do(finding.find, caller, self.code, lock=True))

    def win(self, caller, game_id=None, row=1):
        game_id = game_id or self.view(caller)["last_game"]["game_id"]
        level = get_level(self.do(people_play.look, caller, game_id)["level"])
        return self.do(
            people_play.guess, caller, game_id, row, write_code(level, secret_of_game(self.db, game_id))
        ).game

    def times(self):
        return [(entry["name"], entry["seconds"]) for entry in self.view()["standings"]]


@pytest.fixture(params=KINDS)
def world(request, monkeypatch):
    db = empty_database(request, request.param)
    prepare(read_location(db))
    if request.param == "postgresql":
        (name,) = sql(db, "SELECT current_database()")[0].values()
        sql(db, f'ALTER DATABASE "{name}" SET search_path = public, pg_catalog')
    connect = SqliteFile.connect

    def with_our_clock(location):
        connection = connect(location)
        connection.create_function("julianday", 1, lambda _: made.seconds / DAY + 2440587.5)
        return connection

    monkeypatch.setattr(SqliteFile, "connect", with_our_clock)
    with closing(Connection(read_location(db))) as connection:
        made = World(db, connection)
        made.jump(0)
        yield made
    audit(db)


@pytest.mark.parametrize("pace", ["live", "own"])
def test_a_clock_that_is_weeks_ahead_for_a_moment_ends_nothing(world, pace):
    world.room(pace, seconds=60)
    world.run(4), world.win(ADA)
    world.jump(38 * DAY), world.run(6)
    assert world.view()["state"] == "closed"
    world.jump(-38 * DAY), world.run(2)
    assert world.view()["state"] == "playing"
    assert world.win(BEN)["outcome"] == "won"
    assert world.times() == [("Ada", 4), ("Ben", 12)]


def test_a_clock_that_is_set_back_leaves_the_later_finisher_later(world):
    world.room("live")
    world.run(4), world.win(ADA)
    world.jump(-HOUR)
    world.win(BEN)
    assert world.times() == [("Ada", 4), ("Ben", 6)]


@pytest.mark.parametrize(("pace", "outage"), [("live", 600), ("own", 600), ("live", 4)])
def test_an_outage_is_no_part_of_a_round_and_a_row_that_waited_still_counts(world, pace, outage):
    world.room(pace, seconds=6)
    world.run(4), world.jump(outage)
    world.chores(starting=True), world.run(6)
    assert world.win(ADA)["outcome"] == "won"
    world.run(4)
    assert world.view(BEN)["last_game"]["cut_short"] == "time"
    assert world.times()[0] == ("Ada", 12)


def test_a_room_that_is_found_past_its_date_closes_and_expires_at_the_second_look(world):
    world.room("own")
    world.win(ADA)
    world.jump(40 * DAY), world.chores()
    with pytest.raises(CodeBreakerError, match="has closed"):
        world.win(BEN)
    world.jump(HOUR), world.chores()
    assert world.view(BEN)["last_game"]["cut_short"] == "time"
    world.jump(29 * DAY), world.chores()
    assert world.view()["standings"][0]["wins"] == 1

    world.jump(38 * DAY), world.run(6)
    with pytest.raises(CodeBreakerError, match="No room"):
        world.view()
    world.jump(-38 * DAY), world.chores()
    assert world.view()["standings"][0]["wins"] == 1
    for wait in (2 * DAY, 6 * DAY, DAY):
        assert sql(world.db, "SELECT id FROM games")
        world.jump(wait), world.chores()
    assert sql(world.db, "SELECT id FROM games") == sql(world.db, "SELECT id FROM rooms") == []


@pytest.mark.parametrize("pace", ["live", "own"])
@pytest.mark.parametrize("ahead", [7 * DAY - 2, 400 * DAY], ids=["its date comes on time", "its date is long past"])
def test_a_room_that_a_wrong_clock_closed_plays_on_when_the_clock_is_put_right(world, pace, ahead):
    world.room(pace, count=2)
    world.win(ADA), world.win(BEN)
    world.jump(ahead), world.run(4)
    world.jump(3 * DAY), world.chores()
    assert sql(world.db, "SELECT id FROM rooms WHERE closed")
    world.jump(-ahead), world.chores()
    assert [(entry["wins"], entry["losses"]) for entry in world.view()["standings"]] == [(1, 0), (1, 0)]
    world.change(HOST if pace == "live" else ADA, partial(hosting.start_next, number=2))
    assert world.win(ADA)["outcome"] == "won"
    world.jump(4 * DAY), world.chores()
    assert world.view()["state"] == "closed"


def test_a_clock_that_is_set_back_opens_no_room_that_its_host_closed_or_that_was_not_yet_made(world):
    for close, back in ((lambda: world.change(HOST, hosting.close), HOUR), (lambda: world.jump(7 * DAY), 400 * DAY)):
        world.room("own")
        close(), world.chores()
        world.jump(-back), world.chores()
        assert world.view()["state"] == "closed"


def test_a_clock_that_is_a_year_ahead_for_days_erases_no_room(world):
    world.room("own")
    world.win(ADA), world.change(HOST, hosting.close)
    for wait in (365 * DAY, 6 * DAY, -365 * DAY):
        world.jump(wait), world.chores()
    assert world.view()["standings"][0]["wins"] == 1


@pytest.mark.parametrize("jump", [-HOUR, 38 * DAY])
def test_a_jump_neither_adds_to_a_timed_games_clock_nor_stops_it(world, jump):
    game_id = world.do(people_play.start, ADA, "timed-easy", paced=False)["game_id"]
    sql(world.db, "UPDATE games SET secret = '1234'")
    world.run(4), world.do(people_play.guess, ADA, game_id, 1, "4321")
    world.jump(jump), world.run(10)
    assert world.win(ADA, game_id, row=2)["elapsed"] == 14


def test_an_outage_lets_no_win_pass_a_game_that_had_its_first_guess_earlier(world):
    agent = Caller.holding("agents", world.do(accounts.register_agent, "Bot", None)["api_key"])

    def move(kind, **fields):
        world.run(2)
        request = agent_play.AgentRequest(agent, kind, fields, None, None)
        return world.do(agent_play.perform, Checker(b""), request).state["game_id"]

    earlier, later = (move(agent_play.new, difficulty="timed-easy", parallel=True) for _ in range(2))
    sql(world.db, "UPDATE games SET secret = '1234'")
    for game_id in (earlier, later):
        move(agent_play.act, game_id=game_id, command="4321")
    world.jump(600), world.chores(starting=True)
    move(agent_play.act, game_id=earlier, command="4312")
    move(agent_play.act, game_id=later, command="1234")
    assert sql(world.db, "SELECT games FROM standings WHERE period = 'mean'") == []
    move(agent_play.act, game_id=earlier, command="1234")
    assert sql(world.db, "SELECT games FROM standings WHERE period = 'mean'") == [{"games": 2}]


def test_upkeep_resigns_nothing_on_one_reading_of_the_clock(world):
    game_id = world.do(people_play.start, ADA, "arena-standard", paced=False)["game_id"]

    async def outcome_after(*jumps):
        with closing(Database(read_location(world.db))) as database:
            upkeep = Upkeep(database)
            for jump in jumps:
                world.jump(jump)
                await upkeep.tidy()
        return world.do(people_play.look, ADA, game_id)["outcome"]

    assert asyncio.run(outcome_after(2 * DAY, -2 * DAY, 2 * DAY, 0)) is None
    assert asyncio.run(outcome_after(0, 0)) == "resigned"
